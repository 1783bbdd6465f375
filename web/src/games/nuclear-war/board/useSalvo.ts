import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useUnsent } from "../../../shell/unsent";
import { playerAt, type Table } from "../shapes";
import { fitted, moveOf, type Salvo, unfired, unplanned, withFirst, withOneTarget, withTarget } from "./salvo";

export interface SalvoControls {
  aim(index: number, target: string): void;
  aimAll(target: string): void;
  putFirst(move: string): void;
  fireOne(): void;
  fireAll(): void;
  pause(): void;
}

const retryMilliseconds = { first: 250, longest: 8000 };

/**
 * Sends a move as soon as it is due. The shell turns it away while another is waiting, which after a reload may be this
 * very one, so it is offered again for as long as the game stands still.
 */
function useSendWhenDue({ view, play }: Table, move: string | undefined) {
  const [tries, setTries] = useState({ at: view.moves, count: 0 });
  const count = tries.at === view.moves ? tries.count : 0;
  // An ordinary effect could run after the game has moved on, and fire the shot twice.
  useLayoutEffect(() => {
    if (!move) return;
    let due = true;
    const wait = Math.min(retryMilliseconds.first * 2 ** count, retryMilliseconds.longest);
    void play(move).then((accepted) => {
      if (!accepted) setTimeout(() => due && setTries({ at: view.moves, count: count + 1 }), wait);
    });
    return () => {
      due = false;
    };
  }, [move, view.moves, count]);
}

/** Keeps this seat's salvo, and fires it once it is confirmed. `targets` is empty unless a shot can be fired now. */
export function useSalvo(table: Table, targets: string[]): [Salvo, SalvoControls] {
  const { view, seat, history } = table;
  const [stored, store] = useUnsent<Salvo>(table.place, "salvo");
  const me = playerAt(view.state, seat);
  const arsenal = view.help?.retaliation;
  const suggested = targets.find((target) => target === me?.death?.by) ?? targets[0];
  const options = view.state.step === "retaliate" && arsenal && suggested ? { arsenal, targets, suggested } : undefined;

  const left = stored ? unfired(stored, seat, view.moves, history) : unplanned(view.moves);
  const spent = table.interactive && view.state.step === "retaliate" && !options;
  const salvo = options ? fitted(left, options) : spent ? unplanned(view.moves) : left;
  const [next] = salvo.shots.map(moveOf);
  useSendWhenDue(table, options && salvo.status === "confirmed" ? next : undefined);

  // Once the player is asked again, nothing that happens next may revive the old confirmation.
  const interrupted = stored?.status === "confirmed" && salvo.status === "replanned";
  useLayoutEffect(() => {
    if (interrupted) store(salvo);
  }, [interrupted]);

  const finished = stored !== undefined && me?.alive === false && !view.state.retaliations?.includes(seat ?? "");
  useEffect(() => {
    if (finished) store(undefined);
  }, [finished]);

  return [
    salvo,
    {
      aim: (index, target) => store(withTarget(salvo, index, target)),
      aimAll: (target) => store(withOneTarget(salvo, target)),
      putFirst: (move) => options && store(withFirst(salvo, move, options)),
      fireOne() {
        store(salvo);
        if (next) void table.play(next);
      },
      fireAll: () => store({ ...salvo, status: "confirmed" }),
      pause: () => store({ ...salvo, status: "editing" }),
    },
  ];
}

// A final retaliation is many moves with other players' answers between them. A salvo is the plan for it.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { type Layout, playerAt, type Shot, type Table } from "../shapes";
import type { Choice } from "./choice";

export interface Aimed {
  shot: Shot;
  target: string;
}

interface Plan {
  /** With the seat, this tells whose plan it is: each table has a layout of its own. */
  layout: Layout;
  seat: string | null;
  /** The target of each shot still to be fired. */
  targets: string[];
  /** The moves still to be made without asking. */
  pending: string[];
  /** When the last of them was sent. */
  sentAt?: number;
  /** A shot that the player put first instead of the engine's. */
  first?: string;
  /** Set when the next shot could no longer be fired. */
  broken?: boolean;
}

// Not component state, because the board goes while a shared screen is with the target.
const stored = signal<Plan | null>(null);

export interface Salvo {
  shots: Aimed[];
  running: boolean;
  broken: boolean;
  /** Whether `shots` is only the player's own first shot, after which the engine plans again. */
  partial: boolean;
  aim(index: number, target: string): void;
  putFirst(move: string): void;
  /** Fires the first `count` shots, one after another, for as long as each is legal. */
  fire(count: number): void;
  stop(): void;
}

const moveOf = ({ shot, target }: Aimed) => `${shot.move} ${target}`;

export function useSalvo({ view, layout, seat, hint, play }: Table, choice: Choice): Salvo {
  const mine = stored.value?.layout === layout && stored.value.seat === seat;
  const plan: Plan = (mine && stored.value) || { layout, seat, targets: [], pending: [] };
  const change = (changes: Partial<Plan>) => {
    stored.value = { ...plan, ...changes };
  };

  const arsenal = view.help?.retaliation;
  const first = arsenal?.shots.find(({ move }) => move === plan.first && move !== arsenal.plan[0]?.move);
  const killer = playerAt(view.state, seat)?.death?.by;
  const living = (wanted?: string) => choice.targets.find((target) => target === wanted);
  const shots = (first ? [first] : (arsenal?.plan ?? [])).map((shot, index) => ({
    shot,
    target: living(plan.targets[index]) ?? choice.target ?? living(killer) ?? choice.targets[0] ?? "",
  }));

  // Picking a country on the board aims every shot at it.
  const picked = view.state.step === "retaliate" && choice.touched ? choice.target : undefined;
  useEffect(() => {
    if (picked) change({ targets: [] });
  }, [picked]);

  const hinted = choice.hinted.find(({ warhead }) => warhead);
  useEffect(() => {
    if (hinted?.target) change({ first: hinted.text.replace(/ \S+$/, ""), targets: [hinted.target] });
  }, [hint[0]]);

  const due = view.state.step === "retaliate" && choice.offered.length > 0 && plan.sentAt !== view.moves;
  useEffect(() => {
    const [next, ...rest] = plan.pending;
    if (!next) return;
    if (view.over) return change({ pending: [] });
    if (!due) return;
    if (!view.legal.includes(next)) return change({ pending: [], broken: true });
    change({ pending: rest, targets: plan.targets.slice(1), sentAt: view.moves, first: undefined, broken: false });
    void play(next).then((accepted) => {
      if (!accepted) change({ pending: [] });
    });
  });

  const targets = shots.map(({ target }) => target);
  return {
    shots,
    running: plan.pending.length > 0,
    broken: Boolean(plan.broken),
    partial: Boolean(first),
    aim: (index, target) => change({ targets: targets.with(index, target) }),
    putFirst: (move) => change({ first: move }),
    fire: (count) => change({ targets, pending: shots.slice(0, count).map(moveOf), sentAt: undefined }),
    stop: () => change({ pending: [] }),
  };
}

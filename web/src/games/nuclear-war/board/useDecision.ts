import { useState } from "preact/hooks";
import { t } from "../../../shell/i18n";
import { useUnsent } from "../../../shell/unsent";
import type { Table } from "../shapes";
import { type Choice, type Picks, salvoChoice, singleChoice, targetsOf } from "./choice";
import { type Move, readMove } from "./moves";
import { type SalvoControls, useSalvo } from "./useSalvo";

/** The player's choice, and the only ways to change it. */
export interface Decision extends SalvoControls {
  choice: Choice;
  /** Empty unless the player has something to decide now. */
  offered: Move[];
  /** It is only marked on the board. */
  hint?: Move;
  /** How many shots of a confirmed salvo are still to be fired. */
  firing: number;
  /** Whether the player, and not a default, picked a card or a country. */
  picked: boolean;
  /** Counts the player's taps, so that the focus follows those and nothing else. */
  taps: number;
  pickCard(card: string, copy: number): void;
  pickTarget(seat: string): void;
  clear(): void;
}

export function useDecision(table: Table): Decision {
  const { view } = table;
  const { step } = view.state;
  const legal = table.interactive ? view.legal.map(readMove) : [];
  const [salvo, controls] = useSalvo(table, targetsOf(legal));
  const firing = salvo.status === "confirmed" && !view.over ? salvo.shots.length : 0;
  const offered = firing > 0 ? [] : legal;

  // After an undo, the same number of moves can lead to another decision.
  const moment = [view.moves, ...view.legal].join();
  const [stored, store] = useUnsent<Picks & { moment: string }>(table.place, "picks");
  const picks: Picks | undefined = offered.length > 0 && stored?.moment === moment ? stored : undefined;
  const [taps, setTaps] = useState(0);
  function pick(parts: Picks) {
    store({ ...parts, moment });
    setTaps(taps + 1);
  }
  const clear = () => store(undefined);

  const choice =
    step === "retaliate" && offered.length > 0
      ? salvoChoice(salvo, targetsOf(offered))
      : singleChoice(view.state, offered, picks ?? {});

  async function aimAll(seat: string) {
    // A stray tap must not undo targets that were set one by one.
    const question = t("planner.aim_all.sure", { seat: table.seatName(seat) });
    if (choice.aimedAt.length < 2 || (await table.confirm(question, t("planner.aim_all")))) controls.aimAll(seat);
  }

  return {
    ...controls,
    choice,
    offered,
    hint: table.hint.map(readMove)[0],
    firing,
    picked: picks !== undefined,
    taps,
    pickCard(card, copy) {
      if (card !== choice.card) pick({ card, copy });
      else if (step === "place" && copy === choice.copy) clear();
      else pick({ ...picks, card, copy });
    },
    pickTarget: (seat) => (choice.salvo ? void aimAll(seat) : pick({ ...picks, target: seat })),
    clear,
  };
}

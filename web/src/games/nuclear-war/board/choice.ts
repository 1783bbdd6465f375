// What the player is about to do, as one value. The panel, the lights, the odds and the button are all drawn from it.
import type { State } from "../../../api/games/nuclear-war";
import type { Move } from "./moves";
import { moveOf, type Salvo } from "./salvo";

export interface Choice {
  /** What the main button sends: nothing until every part is chosen, and several moves only in a salvo. */
  moves: string[];
  /** The card that they play, or whose dice they throw. */
  card?: string;
  /** Which copy of it in the hand is raised; absent when the card is already on the table. */
  copy?: number;
  /** The countries that can be aimed at, and those that are. */
  targets: string[];
  aimedAt: string[];
  /** In a final retaliation. */
  salvo?: Salvo;
}

/** The parts of a move that the player has tapped. */
export interface Picks {
  card?: string;
  copy?: number;
  target?: string;
}

export const targetsOf = (moves: Move[]) => [...new Set(moves.flatMap(({ target }) => target ?? []))];

/** Puts a move together out of those offered. A pick that is no part of any is ignored. */
export function singleChoice(state: State, offered: Move[], picks: Picks): Choice {
  const playable = offered.flatMap(({ card }) => card ?? []);
  const picked = playable.find((card) => card === picks.card);
  // Which card to lay is the whole of that decision, so none is put forward.
  const held = picked ?? (state.step === "place" ? undefined : playable[0]);
  const fitting = offered.filter((move) => (move.card ? move.card === held : move.target));
  const targets = targetsOf(fitting);
  const aimedAt = targets.length === 1 ? targets : targets.filter((seat) => seat === picks.target);
  return {
    moves: fitting.filter(({ target }) => target === aimedAt[0]).map(({ text }) => text),
    card: held ?? (offered.length > 0 ? state.in_play : undefined),
    copy: held ? (picked && picks.copy) || 0 : undefined,
    targets,
    aimedAt,
  };
}

export function salvoChoice(salvo: Salvo, targets: string[]): Choice {
  const { shots } = salvo;
  const aimedAt = targets.filter((seat) => shots.some(({ target }) => target === seat));
  return { moves: shots.map(moveOf), card: shots[0]?.warhead, targets, aimedAt, salvo };
}

import { keep, recall, stored } from "../storage";

/** How a puzzle was finished: by the player alone, or after seeing the answer. */
export type Outcome = "solved" | "shown";

const outcomes = stored<Record<string, Outcome>>("puzzles", {});

export const outcomeOf = (game: string, id: string): Outcome | undefined => outcomes.value[`${game}/${id}`];

export function markFinished(game: string, id: string, outcome: Outcome) {
  const key = `${game}/${id}`;
  if (outcomes.peek()[key] !== "solved") outcomes.value = { ...outcomes.peek(), [key]: outcome };
}

/** The right moves so far. Only the latest puzzle's are kept, for a reload or Back. */
export interface Attempt {
  moves: string[];
  shown: boolean;
}

export function recallAttempt(game: string, id: string): Attempt {
  const { puzzle, moves, shown } = recall<Partial<Attempt> & { puzzle?: string }>("puzzle-attempt", {});
  return puzzle === `${game}/${id}` && Array.isArray(moves) ? { moves, shown: !!shown } : { moves: [], shown: false };
}

export const keepAttempt = (game: string, id: string, attempt: Attempt) =>
  keep("puzzle-attempt", { puzzle: `${game}/${id}`, ...attempt });

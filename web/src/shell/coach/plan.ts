// Reading the coach's answers.
import type { Schemas } from "../../api/client";

export type PlanStep = Schemas["PlanStep"];

type Marks = Pick<PlanStep, "units" | "spaces" | "cards" | "seats">;

/** What a board is given as `pointed`. */
export const marksOf = ({ units = [], spaces = [], cards = [], seats = [] }: Marks = {}) => [
  ...units,
  ...spaces,
  ...cards,
  ...seats,
];

export const movesOf = (steps: readonly PlanStep[]) => steps.flatMap(({ moves }) => moves);

export const percent = (chance: number) => Math.round(chance * 100);

/** What is left of a plan after some moves. Unless they were its first ones, only the engine can tell. */
export function stepsAfter(steps: readonly PlanStep[], made: readonly (string | undefined)[]): PlanStep[] | undefined {
  const planned = movesOf(steps);
  if (made.some((move, index) => index >= planned.length || move !== planned[index])) return;
  let passed = made.length;
  return steps.flatMap((step) => {
    const moves = step.moves.slice(Math.max(0, passed));
    passed -= step.moves.length;
    return moves.length > 0 ? [{ ...step, moves }] : [];
  });
}

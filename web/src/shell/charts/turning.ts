import type { Schemas } from "../../api/client";

/** A stretch of moves by one seat, or by chance, and what it did to a seat's chance to win. */
export interface Swing {
  by: string;
  /** The move in it that changed the most. For chance, whose moves show their effect together, it is the last. */
  move: number;
  change: number;
}

/** Splits a game wherever the mover changes, so that a whole phase counts as one decision. */
export function swingsOf({ seats, points }: Omit<Schemas["Chances"], "every">, seat: string): Swing[] {
  const column = seats.indexOf(seat);
  const swings: Swing[] = [];
  let largest = 0;
  points.slice(1).forEach(({ n, by = "", chances }, previous) => {
    const change = (chances[column] ?? 0) - (points[previous]?.chances[column] ?? 0);
    let swing = swings.at(-1);
    if (swing?.by !== by) {
      swing = { by, move: n, change: 0 };
      swings.push(swing);
      largest = 0;
    }
    swing.change += change;
    if (by === "chance" || Math.abs(change) > largest) {
      largest = Math.abs(change);
      swing.move = n;
    }
  });
  return swings;
}

/** A smaller swing may be only the estimate's noise. */
const noticeable = 0.08;
const mostTurningPoints = 5;

/** The largest swings, in the order of play. */
export function turningPoints(swings: Swing[]): Swing[] {
  return swings
    .filter(({ change }) => Math.abs(change) >= noticeable)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
    .slice(0, mostTurningPoints)
    .sort((a, b) => a.move - b.move);
}

export type Cause = "luck" | "own" | "others";

export const causeOf = ({ by }: Swing, seat: string): Cause =>
  by === "chance" ? "luck" : by === seat ? "own" : "others";

import type { Schemas } from "../../api/client";

export interface Standing {
  seat: string;
  bot: boolean;
  /** From 1. Equal totals share a place. */
  place: number;
  total: number;
  /** What the latest game added, if it was played to its end. */
  points?: number;
}

/** An evening's seats, the leader first. Leave `points` out for as long as the game's end has not been shown. */
export function standingsOf(seats: Schemas["SeatInfo"][], { scores, points }: Schemas["EveningInfo"]): Standing[] {
  const totals = scores.map((score, index) => score + (points?.[index] ?? 0));
  return seats
    .map(({ seat, kind }, index) => {
      const total = totals[index] ?? 0;
      return {
        seat,
        bot: kind === "bot",
        total,
        place: 1 + totals.filter((other) => other > total).length,
        points: points?.[index],
      };
    })
    .sort((a, b) => a.place - b.place);
}

import type { Session } from "../table/session";

export interface Standing {
  seat: string;
  /** A bot's own name, which stays with its score when it moves on to another seat. */
  bot?: string;
  /** From 1. Equal totals share a place. */
  place: number;
  total: number;
  /** What the latest game added, if it was played to its end. */
  points?: number;
}

/** The seats of a finished game's evening, the leader first. */
export function standingsOf({ room, talk }: Session): Standing[] {
  const { seats, evening } = room.value;
  if (!evening) return [];
  const { scores, points } = evening;
  const totals = scores.map((score, index) => score + (points?.[index] ?? 0));
  return seats
    .map(({ seat }, index) => {
      const total = totals[index] ?? 0;
      const place = 1 + totals.filter((other) => other > total).length;
      return { seat, bot: talk?.leader(seat)?.name, total, place, points: points?.[index] };
    })
    .sort((a, b) => a.place - b.place);
}

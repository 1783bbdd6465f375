import type { Schemas } from "../../api/client";

/** How a table stands for the seats held there, the most pressing first. */
const standings = [
  "your_turn",
  "asked",
  "rematch",
  "stand_in",
  "waiting",
  "playing",
  "paused",
  "won",
  "lost",
  "over",
  "stopped",
] as const;
export type Standing = (typeof standings)[number];

type Summary = Schemas["Summary"];

export function standingOf(table: Summary, held: string[], inRematch: boolean): Standing {
  if (table.over && table.rematch && held.length > 0 && !inRematch) return "rematch";
  if (!table.over) {
    if (!table.started) return "waiting";
    if (table.asked?.some((seat) => held.includes(seat))) return "asked";
    if (table.paused) return "paused";
    if (table.seats.some(({ seat, away }) => away && held.includes(seat))) return "stand_in";
    const mover = table.seats.find(({ seat }) => seat === table.to_move);
    return mover && held.includes(mover.seat) && !mover.stand_in ? "your_turn" : "playing";
  }
  if (table.ending && table.winners.length === 0) return "stopped";
  const [only, ...others] = held;
  if (!only || others.length > 0 || table.winners.length === 0) return "over";
  return table.winners.includes(only) ? "won" : "lost";
}

/** Orders tables: your turn, then those still to be played, then finished ones; the latest first in each. */
export function byUrgency(a: { table: Summary; standing: Standing }, b: typeof a): number {
  const rank = (standing: Standing) => Math.min(standings.indexOf(standing), standings.indexOf("won"));
  return rank(a.standing) - rank(b.standing) || Date.parse(b.table.updated) - Date.parse(a.table.updated);
}

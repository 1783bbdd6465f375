// Keeping attempts and their results.
import { api, call } from "../../api/client";
import { knownTable } from "../memory";
import { type Attempt, attempts, fullGame, passed } from "./progress";

/** As many as one call may summarise. */
const mostAttempts = 100;

export const hasPassed = (game: string, step: string) => passed.value.includes(`${game}/${step}`);

export const latestAttempt = (game: string, step: string) =>
  attempts.value.findLast((attempt) => attempt.game === game && attempt.step === step);

/** The table of a step's game that is still to be finished, unless its seat was given up. */
export function unfinishedTable(game: string, step: string): string | undefined {
  const attempt = latestAttempt(game, step);
  return attempt && !attempt.over && attempt.seat in knownTable(attempt.table).seats ? attempt.table : undefined;
}

export function noteAttempt(attempt: Attempt) {
  attempts.value = [...attempts.peek(), attempt].slice(-mostAttempts);
}

/** A scenario is passed by winning it, and the full game by finishing it. */
export function noteResult(table: string, winners: readonly string[]) {
  const attempt = attempts.peek().find((each) => each.table === table && !each.over);
  if (!attempt) return;
  if (attempt.step === fullGame || winners.includes(attempt.seat)) {
    passed.value = [...new Set([...passed.peek(), `${attempt.game}/${attempt.step}`])];
  }
  attempts.value = attempts.peek().map((each) => (each === attempt ? { ...each, over: true } : each));
}

/** Learns of the games that ended while no page showed them, and drops those that the server no longer has. */
export async function catchUp() {
  const asked = attempts.peek().flatMap(({ table, over }) => (over ? [] : [table]));
  if (asked.length === 0) return;
  const { tables } = await call(api.POST("/api/summaries", { body: { tables: asked } }));
  for (const { id, over, winners } of tables) if (over) noteResult(id, winners);
  const gone = asked.filter((table) => !tables.some(({ id }) => id === table));
  if (gone.length > 0) attempts.value = attempts.peek().filter(({ table }) => !gone.includes(table));
}

// What this browser keeps so that its player can be matched: their results, and the bot that they last chose.
import type { Schemas } from "../../api/client";
import { hasTexts, stored, storedList } from "../storage";

/** A finished table. */
interface Finished {
  id: string;
  game: string;
  /** As the server gave it. */
  result?: Schemas["PlayerResult"];
  /** The table that an offer led to. */
  next?: string;
}

/** The oldest beyond this many are forgotten. */
const mostKept = 100;
/** The server takes no more. */
const mostSent = 20;

const finished = storedList<Finished>("finished", hasTexts("id", "game"));

export function rememberFinished(news: Finished) {
  const known = finished.value.some(({ id }) => id === news.id);
  finished.value = known
    ? finished.value.map((each) => (each.id === news.id ? { ...each, ...news } : each))
    : [...finished.value.slice(1 - mostKept), news];
}

/** The results at a game's other tables, oldest first. */
export function resultsBesides(id: string, game: string): Schemas["PlayerResult"][] {
  return finished.value
    .flatMap((each) => (each.game === game && each.id !== id && each.result ? [each.result] : []))
    .slice(-mostSent);
}

export const tableAfter = (id: string) => finished.value.find((each) => each.id === id)?.next;

const lastLevels = stored<Record<string, string>>("levels", {});

/** The level that a new game starts with: the one last chosen, and for a first game the novice. */
export function usualLevel(game: string, levels: readonly string[]): string {
  const last = lastLevels.peek()[game];
  return last && levels.includes(last) ? last : "novice";
}

/** Remembers the last bot of a table that this player set up. */
export function rememberLevel(game: string, seats: readonly string[]) {
  const level = seats.findLast((kind) => kind.startsWith("bot:"))?.slice("bot:".length);
  if (level) lastLevels.value = { ...lastLevels.peek(), [game]: level };
}

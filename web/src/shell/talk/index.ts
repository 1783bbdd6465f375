// Table talk, for any session of a game that has game nights, a spectator's too:
//   const startTalk = await loadTalk(game);
//   const talk = startTalk?.(session);
// It is then `session.talk` as well, and ends with the session.
import { loadGame } from "../games";
import { addCatalogue } from "../i18n";
import type { Session } from "../table/session";
import { Talk } from "./talk";

export type { Bet } from "./bets";
export type { Headline, Leader, Line, Shown, Talk } from "./talk";

const catalogue = import.meta.glob("./locales/*.json");

/** Loads the words and the game's part. The result is undefined if the game has no table talk. */
export async function loadTalk(game: string): Promise<((session: Session) => Talk) | undefined> {
  const { party } = await loadGame(game);
  if (!party) return;
  const [{ default: part }] = await Promise.all([party.talk(), addCatalogue(catalogue)]);
  await addCatalogue(part.catalogue, game);
  return (session) => (session.talk = new Talk(session, part));
}

import { api, Problem } from "../../api/client";
import type { Feed } from "../table/feed";
import { options, send } from "../table/send";
import type { Session } from "../table/session";
import { tellOfThrow } from "./throws";

/** Resolves to whether the flight has stopped. */
export function askForTime(session: Session): Promise<boolean> {
  const feed = session.feed.peek();
  const body = { version: feed.view.version };
  return session.attempt(() =>
    send(feed, (signal) => api.POST("/api/tables/{id}/time", { ...options(feed, signal), body })).catch((error) => {
      // It has landed meanwhile, which the board is about to show.
      if (!(error instanceof Problem && error.status === 409)) throw error;
    }),
  );
}

/** Has the roll that is waiting shown now. If that fails, it is shown a moment later all the same. */
export function throwDice({ playback, feeds, room }: Session) {
  const { step, pause } = playback.current.peek() ?? {};
  const feed = feeds.find(({ seat }) => seat === pause?.thrower);
  if (!step || !feed) return;
  if (!room.peek().party?.in_step) {
    tellOfThrow(feed.id, step.n);
    return playback.endPause();
  }
  const body = { n: step.n };
  send(feed, (signal) => api.POST("/api/tables/{id}/throw", { ...options(feed, signal), body })).catch(() => {});
}

export const endEvening = (feed: Feed) =>
  send(feed, (signal) => api.POST("/api/tables/{id}/podium", options(feed, signal)));

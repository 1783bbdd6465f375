// What the players who are here may do about one who is not. The server decides; this only says when to offer it.
import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../../api/client";
import { t } from "../i18n";
import type { Feed } from "../table/feed";
import type { Session } from "../table/session";
import { confirm } from "../ui/feedback";
import { claimGame } from "./calls";

/** The seconds until a seat counts as absent, by the server's clock, or undefined if nobody is waiting for it. */
export function secondsToAbsence({ view, skew }: Feed, info: Schemas["SeatInfo"]): number | undefined {
  const at = info.absent_at ?? (view.to_move === info.seat ? view.table.absent_at : undefined);
  return at ? Math.max(0, Math.ceil((Date.parse(at) - Date.now() - skew) / 1000)) : undefined;
}

/** Draws a component again every second. */
export function useSeconds() {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
}

/** Whether the table's clock will see to a seat. */
export const isTimed = ({ time_limit, turn_limit }: Schemas["Room"], { absent_at }: Schemas["SeatInfo"]) =>
  Boolean(turn_limit || (time_limit && !absent_at));

/** The one opponent from whom the game can be claimed now. */
export function claimableFrom(session: Session) {
  const feed = session.feed.value;
  const room = feed.view.table;
  const other = room.seats.find(({ seat }) => seat !== feed.seat);
  const twoApart = room.seats.length === 2 && session.feeds.length === 1 && feed.seat;
  if (!twoApart || !other || isTimed(room, other) || (other.stand_in && !other.away)) return;
  return secondsToAbsence(feed, other) === 0 ? other : undefined;
}

export async function askToClaim(session: Session) {
  if (await confirm(t("absent.claim_question"), t("absent.claim")))
    await session.attempt(() => claimGame(session.feed.peek()));
}

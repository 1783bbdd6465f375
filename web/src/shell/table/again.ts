// Ways to play once more.
import { api, call, tryHard } from "../../api/client";
import { claimSeat, enterTable, makeTable } from "../start";
import type { Session } from "./session";

export function heldHere(session: Session) {
  const held = session.feeds.map((feed) => feed.seat);
  return session.room.peek().seats.filter(({ seat }) => held.includes(seat));
}

/** The rematches entered from this page, whose waiting rooms say that the others need no link. */
export const rematches = new Set<string>();

/** Proposes a rematch or joins one: the same people, each a seat along. */
export const rematch = (session: Session) => enterTable(`after ${session.room.peek().id}`, () => joinRematch(session));

async function joinRematch(session: Session) {
  let next = session.room.peek().rematch?.id;
  for (const feed of session.feeds) {
    const own = feed.view.table.seats.find(({ seat }) => seat === feed.seat);
    if (!own) continue;
    const {
      id,
      invite = "",
      seat = "",
    } = await tryHard((signal) => call(api.POST("/api/tables/{id}/rematch", { ...feed.at, signal })));
    await claimSeat(id, invite, seat, own.name, own.hints);
    rematches.add(id);
    next = id;
  }
  return next;
}

/** Starts the same game for the people at this screen, with bots for everyone else. */
export function startAgain(session: Session) {
  const { id, game, seats } = session.room.peek();
  const here = heldHere(session);
  const kinds = seats.map((seat) => (here.includes(seat) ? "human" : `bot:${seat.bot ?? "normal"}`));
  return enterTable(`after ${id}`, () => makeTable({ game, edition: session.components.edition, seats: kinds }, here));
}

/** Asks the bots to finish at once, and stops showing each move. */
export async function skipToEnd(session: Session) {
  session.hurried.value = true;
  session.playback.skip();
  for (const feed of session.feeds) {
    if (!feed.view.over) await feed.prefer({ hurry: true });
  }
}

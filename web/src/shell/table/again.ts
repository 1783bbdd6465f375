// Ways to play once more.
import { api, atTable, call, Problem, type Schemas, tryHard } from "../../api/client";
import { heldSeats, knownTable, rememberSeat, rememberTable } from "../memory";
import { randomHex } from "../random";
import { device, enterTable, makeTable } from "../start";
import type { Session } from "./session";

export function heldHere(session: Session) {
  const held = session.feeds.map((feed) => feed.seat);
  return session.room.peek().seats.filter(({ seat }) => held.includes(seat));
}

/** Proposes a rematch or joins one: the same people, each a seat along. */
export function rematch(session: Session) {
  const { id, seats, rematch } = session.room.peek();
  return enterTable(`after ${id}`, async () => (await takeRematchSeats(id, seats)) ?? rematch?.id);
}

/** Takes the next seat of each one held at a table, and returns the next table. A second try, or a second device, gets the same ones. */
export async function takeRematchSeats(before: string, players: Schemas["SeatInfo"][]) {
  let next: string | undefined;
  for (const held of heldSeats(before)) {
    const own = players.find(({ seat }) => seat === held.seat);
    const {
      id,
      invite,
      seat = "",
    } = await tryHard((signal) =>
      call(api.POST("/api/tables/{id}/rematch", { ...atTable(before, held.token, { reserve: true }), signal })),
    );
    // The dice are fair only if the server commits to its seed before it sees our entropy.
    const { table } = await tryHard((signal) =>
      call(api.GET("/api/tables/{id}", { ...atTable(id, undefined, { rich: true }), signal })),
    );
    next = id;
    rememberTable(id, { commitment: table?.commitment, invite, game: table?.game, push: knownTable(before).push });
    const open = table?.seats.some((info) => info.seat === seat && info.kind === "open");
    const moved = knownTable(id).seats[seat]?.token === undefined && heldSeats(id).length >= heldSeats(before).length;
    if (moved) continue;
    if (open) rememberSeat(id, seat, { entropy: knownTable(id).seats[seat]?.entropy ?? randomHex(16) });
    const { entropy } = knownTable(id).seats[seat] ?? {};
    const body = { name: own?.name, entropy, device: device(), preferences: { forced: true, hints: own?.hints } };
    try {
      const given = await tryHard((signal) =>
        call(api.POST("/api/tables/{id}/rematch/seat", { ...atTable(before, held.token), body, signal })),
      );
      // A claim marks a seat whose player was there from the start.
      rememberSeat(id, given.seat, { token: given.token, claim: open ? randomHex(16) : undefined });
    } catch (error) {
      // The seat was opened to others and has gone. The table still shows what is left.
      if (!(error instanceof Problem && error.status === 409)) throw error;
    }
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

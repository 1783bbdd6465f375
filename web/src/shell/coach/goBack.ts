import type { Schemas } from "../../api/client";
import { attempts } from "../ladder/progress";
import { noteAttempt } from "../ladder/results";
import { heldSeats } from "../memory";
import { branchAt, fetchRecord } from "../review/record";
import { enterTable, makeTable } from "../start";

async function branch({ id, seats, time_limit }: Schemas["Room"], at: number) {
  const held = heldSeats(id).map(({ seat }) => seat);
  const attempt = attempts.peek().find(({ table }) => table === id);
  const setup = {
    record: branchAt(await fetchRecord(id), at),
    seats: seats.map(({ bot }) => (bot ? `bot:${bot}` : "human")),
    time_limit,
  };
  const here = seats.filter(({ seat }) => held.includes(seat));
  return makeTable(setup, here, (table) => attempt && noteAttempt({ ...attempt, table, over: false }));
}

/** Starts a new game from a table's first moves, with the same players. A step of the ladder stays that step. */
export const goBack = (room: Schemas["Room"], at: number) =>
  enterTable(`back ${room.id} ${at}`, () => branch(room, at));

/** The tables that are to open with a hint, until they have. */
export const owedHints = new Set<string>();

/** Goes back to where a game turned, and shows there what to do instead. */
export const goBackWithHint = (room: Schemas["Room"], at: number) =>
  enterTable(`back ${room.id} ${at}`, async () => {
    const table = await branch(room, at);
    owedHints.add(table);
    return table;
  });

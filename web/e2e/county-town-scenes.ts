// Positions for County Town's browser tests, in which no die decides what happens.
import type { Page } from "@playwright/test";
import type { Help } from "../src/api/games/county-town";
import { edition } from "./county-town-player";
import { makeTable, nextDecision, type Server, sitAt, startGame } from "./harness";

export const game = "county-town";
export const seats = ["human", "human"];

export async function startAt(page: Page, server: Server, position: object, rules: object = edition) {
  const table = await startGame(page, server, { game, seats, record: { format: 1, game, edition: rules, position } });
  await nextDecision(page);
  return table;
}

/** An edition in which every fight has one result. */
export const always = (result: string) => ({
  ...edition,
  table: edition.table.map((row: string[]) => row.map(() => result)),
});

export const siege = {
  phase: "china-combat",
  units: { bn1: "F11", gun: "F11", puppet1: "TW", police: "TW", raiders: "TE" },
};

/** Three units against one in the open, with a way back for each, and a second target. */
export const field = {
  phase: "china-combat",
  units: { bn1: "E9", gun: "E9", cav: "D8", relief1: "D9", bn2: "H9", relief2: "I9", raiders: "TC" },
};

/** The relief is the last group to be set up. */
export async function startAtRelief(page: Page, server: Server) {
  const table = await makeTable(server, { game, edition, seats });
  for (const seat of ["china", "japan", "china"]) {
    await table.move(seat, ...(((await table.view(seat)).help as Help).suggested ?? []));
  }
  await sitAt(page, table);
}

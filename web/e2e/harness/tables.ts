// Tables in the states that the shell's tests need, whatever the boards look like.
import type { Page } from "@playwright/test";
import { expect, makeTable, type Seated, type Server } from ".";

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Makes the moves that a hint suggests, which takes no knowledge of the board. */
export async function followHint(page: Page) {
  await button(page, "Hint").click();
  await button(page, "Do it").click();
}

export async function fromMenu(page: Page, name: string) {
  await button(page, "Menu").click();
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
}

/** Hands every human seat to a bot, and waits for the end. */
export async function playOut(server: Server, table: Seated) {
  for (const token of Object.values(table.tokens)) {
    await server.call(`/api/tables/${table.id}/preferences`, { stand_in: "easy" }, token, "PUT");
  }
  await expect.poll(async () => (await table.view()).over, { timeout: 120_000 }).toBe(true);
}

export async function finishedTable(server: Server, game: string, players = 2): Promise<Seated> {
  const table = await makeTable(server, { game, seats: ["human", ...Array(players - 1).fill("bot:easy")] });
  await playOut(server, table);
  return table;
}

const country = { population: 90, hand: ["w10", "atlas", "prop5"], queue: ["polaris", "w10"] };

/** A game of cards at the first seat's turn. It has drawn, and lays a card next. */
export function cardGame(players: object[] = [country, country]) {
  return { format: 1, game: "nuclear-war", position: { turn: "p1", players }, moves: ["draw w20"] };
}

/** A game of cards that goes on without its third seat. */
export const thirdSeatOut = cardGame([country, country, { population: 0, hand: [], queue: [] }]);

// Tables in the states that the shell's tests need, whatever the boards look like.
import type { Locator, Page } from "@playwright/test";
import { expect, makeTable, onSite, type Seated, type Server } from ".";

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

/** Waits for the home page's late parts. Each moves what is below it, and a tap that is under way then misses. */
export async function homeAtRest(page: Page, games: number) {
  await page.locator(".next-step:not([aria-busy=true])").waitFor();
  await expect(page.locator(".your-game:not(.lobby *)")).toHaveCount(games);
  if (!onSite()) await page.locator(".lobby").waitFor();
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

/** Two clicks on one spot, `gap` milliseconds apart by their own times, however busy the machine is. */
export async function doubleClick(control: Locator, gap: number, between?: () => Promise<unknown>) {
  await control.hover();
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  await clickAt(control.page(), { x: x + width / 2, y: y + height / 2 }, gap, between);
}

/** Brings the mouse to a spot and clicks; with a `gap`, again that many milliseconds later, or after `between`. */
export async function clickAt(
  page: Page,
  spot: { x: number; y: number },
  gap?: number,
  between?: () => Promise<unknown>,
) {
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  await devtools.send("Input.dispatchMouseEvent", { type: "mouseMoved", x: spot.x > 100 ? 0 : 200, y: 0 });
  for (const delay of gap === undefined ? [0] : [0, gap]) {
    if (delay) await (between?.() ?? page.waitForTimeout(delay));
    for (const type of ["mousePressed", "mouseReleased"] as const) {
      const timestamp = (start + delay) / 1000;
      await devtools.send("Input.dispatchMouseEvent", { type, ...spot, button: "left", clickCount: 1, timestamp });
    }
  }
  await devtools.detach();
}

const country = { population: 90, hand: ["w10", "atlas", "prop5"], queue: ["polaris", "w10"] };

/** A game of cards at the first seat's turn. It has drawn, and lays a card next. */
export function cardGame(players: object[] = [country, country]) {
  return { format: 1, game: "nuclear-war", position: { turn: "p1", players }, moves: ["draw w20"] };
}

/** A game of cards that goes on without its third seat. */
export const thirdSeatOut = cardGame([country, country, { population: 0, hand: [], queue: [] }]);

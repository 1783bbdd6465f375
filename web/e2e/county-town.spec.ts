// Whole games of County Town, played through the page.
import type { Page } from "@playwright/test";
import { finger, keyboard, mouse } from "./county-town-hands";
import { edition, Player } from "./county-town-player";
import { expect, expectAccessible, locales, phone, startGame, test } from "./harness";

const game = "county-town";

async function expectPlayedOut(page: Page, player: Player, winners: Record<string, string>, seat = "china") {
  const end = await player.playUntil();
  expect(end.state.turn).toBe(edition.turns);
  await expect(page.locator(".end-reason")).toContainText(winners[end.winners[0] ?? ""] ?? "a winner");
  expect(player.made.march, "units moved").toBeGreaterThan(0);
  // China's besiegers start next to the garrison. Whether Japan gets to attack is up to the dice and the bot.
  if (seat === "china") expect(player.made.fight, "fights").toBeGreaterThan(0);
}

const inEnglish = { china: "China wins", japan: "Japan wins" };

test("a game against a bot is played to its end across a restart of the server", async ({ page, server }) => {
  const table = await startGame(page, server, { game, edition, seats: ["bot:easy", "human"] });
  const player = new Player(page, table, mouse(page));
  const before = await player.playUntil(3);
  await server.restart();
  expect((await player.playUntil(3)).state).toEqual(before.state);
  await expectPlayedOut(page, player, inEnglish, "japan");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ ...phone, locale: locales.zh });

  test("a game is played by touch", async ({ page, server }) => {
    const table = await startGame(page, server, { game, edition, seats: ["human", "bot:easy"] });
    await expectPlayedOut(page, new Player(page, table, finger(page), true), { china: "中方获胜", japan: "日方获胜" });
  });
});

test("a game is played by keyboard alone", async ({ page, server }) => {
  const table = await startGame(page, server, { game, edition, seats: ["human", "bot:easy"] });
  await expectPlayedOut(page, new Player(page, table, keyboard(page)), inEnglish);
});

import type { Page } from "@playwright/test";
import { expect, locales, movesShown, nextDecision, phone, type Seated, startGame, test } from "./harness";
import { click, expectToFit, playToTheEnd, tabAndEnter, tap } from "./nuclear-war/player";

/** Dealing again after an early death means that the page always gets to play. */
const setup = (edition: string, bots: number) => ({
  game: "nuclear-war",
  edition: { extends: edition, redeal: true },
  seats: ["human", ...Array.from({ length: bots }, () => "bot:easy")],
});

async function expectSameEnding(page: Page, table: Seated) {
  const { over, moves } = await table.view();
  expect(over).toBe(true);
  expect(await movesShown(page)).toBe(moves);
}

test("a whole game against a bot survives a restart of the server", async ({ page, server }) => {
  const table = await startGame(page, server, setup("dice", 1));
  let restarted = false;
  await playToTheEnd(page, click, async (decision) => {
    if (decision !== 2) return;
    const hand = () => page.locator(".nw-held").evaluateAll((cards) => cards.map((card) => card.dataset.card));
    const held = await hand();
    await server.restart();
    await page.reload();
    await nextDecision(page);
    expect(await hand()).toEqual(held);
    restarted = true;
  });
  expect(restarted).toBe(true);
  await expectSameEnding(page, table);
});

test("a whole game by keyboard alone", async ({ page, server }) => {
  const table = await startGame(page, server, setup("dice", 1));
  await playToTheEnd(page, tabAndEnter);
  await expectSameEnding(page, table);
});

test.describe("on a phone, in Japanese", () => {
  test.use({ ...phone, locale: locales.ja });

  test("a whole game of six by touch, with the spinner", async ({ page, server }) => {
    const table = await startGame(page, server, setup("spinner", 5));
    await playToTheEnd(page, tap, () => expectToFit(page));
    await expectSameEnding(page, table);
  });
});

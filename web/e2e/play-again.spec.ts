// Where a player is led once the first full game has ended.
import type { Page } from "@playwright/test";
import { finger } from "./county-town-hands";
import { expect, hrefOf, makeTable, nextDecision, phone, sitAt, test } from "./harness";
import { nextStep, resign, tableShown } from "./ladder-player";

test.use(phone);

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });

test("a lost game that was taken up part of the way through starts again on the same side", async ({
  page,
  server,
}) => {
  const record = { format: 1, game: "county-town", edition: "reconstruction", moves: ["place bn1 F11"] };
  const table = await makeTable(server, { record, seats: ["human", "bot:novice"] });
  await table.move("china", "resign china");
  await sitAt(page, table);
  await expect(button(page, /^(Rematch|Try again|Play a)/)).toHaveText(["Play again as China", "Rematch"]);
  await button(page, "Play again as China").tap();
  await expect(page).not.toHaveURL(new RegExp(table.id));
  await nextDecision(page);
  expect(await server.call(`/api/tables/${await tableShown(page)}?rich=true`)).toMatchObject({
    moves: 0,
    table: { edition: "reconstruction", seats: [{ kind: "human" }, { bot: "novice" }] },
  });
  await resign(page, finger(page));
  await expect(button(page, /^Try again, easier/)).toBeVisible();
  await expect(button(page, "Play again as China")).toBeHidden();
});

test("no two buttons lead to the same game", { tag: "@calls" }, async ({ page, server }) => {
  const table = await makeTable(server, { game: "county-town", seats: ["human", "bot:novice"] });
  await table.move("china", "resign china");
  const setup = { game: "county-town", seats: ["bot:novice", "human"] };
  const swapped = { edition: "reconstruction", players: 2, seat: "japan", opponent: "novice", setup };
  const json = { easier: { ...swapped, chance: 0.6 }, even: { ...swapped, chance: 0.5 } };
  await page.route(/\/next$/, (route) => route.fulfill({ json }));
  await sitAt(page, table);
  await expect(button(page, /^(Rematch|Try again|Play a)/)).toHaveText([/You play Japan/, "Play again as China"]);
});

test("the end screen's buttons wait for the offers, but not for ever", { tag: "@calls" }, async ({ page, server }) => {
  const table = await makeTable(server, { game: "county-town", seats: ["human", "bot:novice"] });
  await table.move("china", "resign china");
  await page.route(/\/next$/, () => {});
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const link = document.querySelector(".end-actions a");
      if (link) document.body.dataset.first ??= getComputedStyle(link).visibility;
    }).observe(document, { subtree: true, childList: true });
  });
  await sitAt(page, table);
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-first", "hidden");
  await expect(page.getByRole("link", { name: "Battle report" })).toBeVisible();
  await expect(page.locator(".next-waiting")).toBeAttached();
});

test("skipped lessons and scenarios come before the puzzle of the day", async ({ page }) => {
  async function pass(list: string, steps: string[]) {
    const ids = steps.map((step) => `county-town/${step}`);
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [
      `sandtable.${list}`,
      JSON.stringify(ids),
    ] as const);
    await page.goto("/");
  }
  await page.goto("/");
  const attempt = { game: "county-town", step: "full-game", table: "past", seat: "china", over: true };
  await page.evaluate((value) => localStorage.setItem("sandtable.ladder.attempts", value), JSON.stringify([attempt]));
  await pass("ladder.passed", ["full-game"]);
  await expect(nextStep(page)).toContainText("0 of 8 lessons done");
  await pass("learned", ["goal", "ground", "zones", "fight", "shell", "japan", "quiz-move", "quiz-fight"]);
  await expect(nextStep(page)).toContainText("Storm the gate");
  await pass("ladder.passed", ["gate", "retreat", "road", "raiders", "walls", "full-game"]);
  await expect(nextStep(page).getByRole("link")).toHaveAttribute("href", hrefOf("/puzzles/county-town"));
});

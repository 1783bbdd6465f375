// The first opponent, the beginners' handicap, and what is offered after a game.
import type { Page } from "@playwright/test";
import {
  addressOf,
  expect,
  expectAccessible,
  hrefOf,
  makeTable,
  nextDecision,
  phone,
  type Schemas,
  sitAt,
  test,
} from "./harness";
import { delayCalls } from "./harness/delay";

test.use(phone);

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name });
const chosen = (page: Page) => page.locator(".new-seat select option:checked");
const tableId = (page: Page) => addressOf(page).pathname.split("/")[2];

async function resign(page: Page) {
  await nextDecision(page);
  await button(page, "Menu").tap();
  await button(page, "Resign").tap();
  await page.getByRole("dialog").filter({ hasNotText: "Watch" }).getByRole("button", { name: "Resign" }).tap();
  await page.locator(".end-reason").waitFor();
}

test("the first opponent is the novice, and after that the one last chosen", async ({ page }) => {
  await page.goto("/new/county-town");
  await expect(chosen(page)).toHaveText(["Me", "Bot: Novice"]);
  await page.getByLabel("Japan", { exact: true }).selectOption("Bot: Easy");
  await button(page, "Start the game").tap();
  await nextDecision(page);
  await page.goto("/new/county-town");
  await expect(chosen(page)).toHaveText(["Me", "Bot: Easy"]);
  await page.goto("/new/nuclear-war");
  await expect(chosen(page)).toHaveText(["Me", "Bot: Novice", "Bot: Novice", "Bot: Novice"]);
});

test("two beginners get their handicap in one tap", async ({ page, server }) => {
  await page.goto("/new/county-town");
  await expect(page.getByLabel("We are both beginners")).toBeHidden();
  await page.getByLabel("Friends at this screen").check();
  await page.getByLabel("We are both beginners").tap();
  await button(page, "Start the game").tap();
  await page.locator("[data-status]").waitFor();
  const { edition } = await server.call<Schemas["Components"]>(`/api/tables/${tableId(page)}/edition`);
  expect(edition).toMatchObject({ handicap: "china" });
});

test.describe(() => {
  test.use({ doubleClicks: true });

  test("each loss leads to an easier game, and a double tap or Back to no second one", { tag: "@calls" }, async ({
    page,
    server,
  }) => {
    const first = await makeTable(server, { game: "county-town", seats: ["human", "bot:novice"] });
    await first.move("china", "resign china");
    await sitAt(page, first);
    const easier = button(page, /^Try again, easier/);
    await expect(easier).toContainText("Bot: Novice · Help China by one column");
    await expect(page.locator(".end-actions .primary")).toHaveText(["Why did I lose?"]);
    await expectAccessible(page);

    let made = 0;
    page.on("request", (request) => request.url().endsWith("/api/tables") && made++);
    await easier.dblclick();
    await expect(page).not.toHaveURL(new RegExp(first.id));
    await nextDecision(page);
    const second = tableId(page);
    await page.goBack();
    await expect(page.getByRole("link", { name: "Go to your next game" })).toHaveAttribute(
      "href",
      hrefOf(`/t/${second}`),
    );
    await page.reload();
    await page.getByRole("link", { name: "Go to your next game" }).tap();
    expect(made).toBe(1);

    await resign(page);
    await expect(easier).toContainText("Help China by two columns");
    const results = await page.evaluate(() => JSON.parse(localStorage["sandtable.finished"]).length);
    expect(results, "a game seen three times counts once").toBe(2);
  });
});

test("an offer taken again while its table is on the way makes no second one", { tag: "@calls" }, async ({
  page,
  server,
}) => {
  const table = await makeTable(server, { game: "county-town", seats: ["human", "bot:novice"] });
  await table.move("china", "resign china");
  await sitAt(page, table);
  const slow = await delayCalls(page, "/api/tables");
  await button(page, /^Try again, easier/).tap();
  await page.goBack();
  await button(page, /^Result$/).tap();
  await button(page, /^Try again, easier/).tap();
  slow.release();
  await expect(page).not.toHaveURL(new RegExp(table.id));
  expect(slow.calls).toHaveLength(1);
});

test("a win leads to a stronger opponent", async ({ page, server }) => {
  // A bot plays Japan for this person, which is all but sure to beat random moves.
  const table = await makeTable(server, { game: "county-town", seats: ["bot:random", "human"] });
  await sitAt(page, table);
  await nextDecision(page);
  await button(page, "Menu").tap();
  await button(page, /^Let a bot/).tap();
  await button(page, "Bot: Novice").tap();
  await expect(page.getByRole("heading", { name: "You win" })).toBeVisible({ timeout: 60_000 });
  await expect(button(page, /^Try again/)).toBeHidden();
  await expect(page.locator(".end-actions .primary")).toHaveText([/^Play an even match/]);
  await button(page, /^Play an even match/).tap();
  await expect(page).not.toHaveURL(new RegExp(table.id));
  const view = await server.call<Schemas["View"]>(`/api/tables/${tableId(page)}?rich=true`);
  expect(view.table?.seats.map(({ bot }) => bot)).not.toContain("random");
});

test("spoilt results are passed over, and with no answer the rematch is left", { tag: "@calls" }, async ({
  page,
  server,
}) => {
  const table = await makeTable(server, { game: "county-town", seats: ["human", "bot:hard"] });
  await table.move("china", "resign china");
  await page.addInitScript(() => {
    localStorage["sandtable.finished"] = JSON.stringify([null, { id: "x", game: "county-town", result: 7 }]);
  });
  await sitAt(page, table);
  await expect(button(page, /^Try again, easier/)).toBeVisible();
  await page.route(/\/next$/, (route) => route.abort());
  await page.reload();
  await expect(button(page, /^(Rematch|Try again|Play an even)/)).toHaveText(["Rematch"]);
});

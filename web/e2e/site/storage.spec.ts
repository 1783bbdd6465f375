// Games kept on the device: through a killed tab, two tabs, and storage that is full or blocked; and as a file.
import type { Page } from "@playwright/test";
import { addressOf, expect, movesShown, nextDecision, phone, startGame } from "../harness";
import { button } from "../harness/tables";
import { bringBack, goHome, makeAMove, openDevicePage, saveToFile, startFromHome, test } from "./device";

const warning = (page: Page) => page.getByRole("dialog", { name: "Games are not being saved" });

async function expectGameAt(page: Page, moves: number) {
  await goHome(page);
  await page.locator(".your-game a").click();
  await nextDecision(page);
  expect(await movesShown(page)).toBe(moves);
}

test("a tab that is killed while a bot is to move loses nothing, and the bot goes on", async ({
  page,
  context,
  server,
}) => {
  const table = await startGame(page, server, { game: "county-town", seats: ["human", "bot:hard"] });
  await page.locator("[data-action=deploy]").click();
  await expect.poll(() => movesShown(page)).toBeGreaterThan(0);
  const shown = await movesShown(page);
  const devtools = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void devtools.send("Page.crash").catch(() => {})]);
  await page.close();

  const reopened = await context.newPage();
  await reopened.goto(`/t/${table.id}`);
  await nextDecision(reopened);
  expect(await movesShown(reopened)).toBeGreaterThanOrEqual(shown);
  await makeAMove(reopened);
});

test("two tabs follow each other, and of two moves at once only one is made", async ({ page, context }) => {
  await page.goto("/");
  await startFromHome(page, "nuclear-war");
  const other = await context.newPage();
  await other.goto(page.url());
  await nextDecision(other);
  for (const [mover, watcher] of [
    [page, other],
    [other, page],
  ] as const) {
    const moves = await makeAMove(mover);
    await expect.poll(() => movesShown(watcher)).toBe(moves);
  }
  await other.reload();
  await page.reload();
  const before = await movesShown(page);
  for (const tab of [page, other]) await button(tab, "Hint").click();
  for (const tab of [page, other]) await expect(button(tab, "Do it")).toBeVisible();
  // Both are found first, since one tab's move takes the other's button away.
  const buttons = await Promise.all([page, other].map((tab) => button(tab, "Do it").elementHandle()));
  await Promise.all(buttons.map((each) => each?.evaluate((it: HTMLElement) => it.click())));
  await nextDecision(page, before);
  const after = await movesShown(page);
  await other.reload();
  await nextDecision(other);
  expect(await movesShown(other)).toBe(after);
});

test("lasting storage is asked for with the first game, and a removed game is deleted", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      sessionStorage.asked = "yes";
      return true;
    };
  });
  await page.goto("/");
  await expect(page.locator(".game-card")).toHaveCount(2);
  expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
  await startFromHome(page, "county-town");
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("yes");

  const table = addressOf(page).pathname;
  await goHome(page);
  await button(page, /^Remove Assault/).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.locator(".your-game")).toHaveCount(0);
  await page.goto(table);
  await expect(page.getByRole("alert")).toContainText("This game is not on this device");
});

test("a removed game comes back from an older file as it was left, in every tab", async ({ page, context }) => {
  await page.goto("/");
  await startFromHome(page, "nuclear-war");
  await openDevicePage(page);
  const file = await saveToFile(page);
  await goHome(page);
  await page.locator(".your-game a").click();
  await nextDecision(page);
  const moves = await makeAMove(page);
  const other = await context.newPage();
  await other.goto("/");
  await button(other, /^Remove Nuclear/).click();
  await other.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(other.locator(".your-game")).toHaveCount(0);
  await openDevicePage(page);
  expect(JSON.parse(String(await saveToFile(page))).tables).toEqual({});
  await bringBack(page, file);
  await expect(page.getByText("with 1 game.")).toBeVisible();
  await expectGameAt(other, moves);
  const later = await makeAMove(other);
  await page.reload();
  await expectGameAt(page, later);
});

test("when storage is full it says so, play goes on, and all is saved once there is room", async ({
  page,
  context,
  server,
}) => {
  await page.goto("/");
  await startFromHome(page, "nuclear-war");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: server.url, quotaSize: 1 });
  // The browser goes by its last measure of the room for a while.
  await expect(async () => {
    await server.call("/api/tables", { game: "county-town", seats: ["human", "human"] });
    await expect(warning(page)).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 120_000 });
  await button(page, "Play on").click();
  const moves = await makeAMove(page);

  await openDevicePage(page);
  await expect(page.getByText(/storage is full or blocked/)).toBeVisible();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: server.url });
  await expect(page.getByText(/storage is full or blocked/)).toHaveCount(0);
  await page.reload();
  await expectGameAt(page, moves);
});

test("with all storage blocked it says so, play goes on, and a file takes the game away", async ({
  page,
  files,
  visitor,
}) => {
  const refuse = "() => { throw new DOMException('blocked', 'SecurityError'); }";
  const block = (name: string) => `Object.defineProperty(self, "${name}", { get: ${refuse} });`;
  files.rewrite = (name, content) =>
    name.endsWith("-engine.js") ? Buffer.concat([Buffer.from(block("indexedDB")), content]) : content;
  await page.addInitScript(block("indexedDB") + block("localStorage"));
  await page.goto("/new/nuclear-war");
  await button(page, "Start the game").click();
  await warning(page).getByRole("button", { name: "Play on" }).click();
  await nextDecision(page);
  const moves = await makeAMove(page);
  await openDevicePage(page);
  const file = await saveToFile(page);

  files.rewrite = (_, content) => content;
  const other = await visitor();
  await other.goto("/device");
  await bringBack(other, file);
  await expect(other.getByText("with 1 game.")).toBeVisible();
  await expectGameAt(other, moves);
});

test("a file adds its games and progress to another device, and takes nothing away", async ({ page, visitor }) => {
  await page.goto("/");
  await page.evaluate(() => (localStorage["sandtable.ladder.passed"] = '["county-town/gate"]'));
  await startFromHome(page, "nuclear-war");
  await openDevicePage(page);
  const early = await saveToFile(page);
  await goHome(page);
  await page.locator(".your-game a").click();
  await nextDecision(page);
  const moves = await makeAMove(page);
  await openDevicePage(page);
  const late = await saveToFile(page);

  const other = await visitor(phone);
  await other.goto("/review");
  await bringBack(other, late);
  await expect(other.getByRole("alert")).toContainText("Bring it back under “This device”");
  await other.goto("/device");
  await other.evaluate(() => (localStorage["sandtable.ladder.passed"] = '["county-town/road"]'));
  const text = late.toString();
  for (const [file, said] of [
    [early, "with 1 game."],
    [early, "no game that is new here"],
    [`\ufeff${text}\r\n`, "with 1 game."],
    [early, "no game that is new here"],
    [text.replace(/(\\"at\\":)\d/, "$19"), "Played on differently here, and left as they are here: 1."],
    [text.replace(/\\"open\\"/, '\\"opn\\"'), "Damaged in the file, and left out: 1."],
    [text.slice(0, -40), "cut short or damaged"],
    [text.replace('"sandtable_device":1', '"sandtable_device":2'), "saved by a newer release"],
    ['{"format":1,"game":"nuclear-war"}', "A single game opens under"],
    ["", "not saved from this page"],
  ] as const) {
    await bringBack(other, file);
    await expect(other.getByText(said)).toBeVisible();
  }
  const passed = await other.evaluate(() => JSON.parse(localStorage["sandtable.ladder.passed"]));
  expect(passed).toEqual(["county-town/gate", "county-town/road"]);
  await expectGameAt(other, moves);
  await makeAMove(other);
});

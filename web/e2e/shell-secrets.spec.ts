import type { Page } from "@playwright/test";
import { expect, expectAccessible, makeTable, type Server, sitAt, test } from "./harness";
import { button, fromMenu } from "./harness/tables";

const players = [
  { population: 41, hand: ["w10", "prop5", "anti-s"], queue: ["w20", "prop5"], carrier: "atlas" },
  { population: 42, hand: ["anti-a", "w10"], queue: ["polaris", "w10"] },
  { population: 43, hand: ["w10"], queue: ["polaris", "w10"] },
];

/** Ann, Ben and Cai at one screen, which Ann has uncovered unless `first` has. */
async function share(page: Page, server: Server, moves: string[], first = "Ann") {
  const record = { format: 1, game: "nuclear-war", position: { turn: "p1", players }, moves };
  const table = await makeTable(server, { record, seats: ["human", "human", "human"] }, ["Ann", "Ben", "Cai"]);
  await sitAt(page, table);
  await lift(page, first);
  return table;
}

const lift = (page: Page, name: string) => button(page, `I am ${name}: show me`).click();
const card = (page: Page, id: string) => page.locator(`.nw-held[data-card=${id}]`);
const stage = (page: Page) => page.locator(".stage");

async function expectNothingOfAnn(page: Page) {
  expect(await page.content()).not.toMatch(/Anti-missile S|anti-s|Ann (draws|lays) (?!a card)/);
}

test("no history entry or address shows the last player's review", async ({ page, server }) => {
  const table = await share(page, server, ["draw w50", "place w50"]);
  await fromMenu(page, "Review");
  await expect(card(page, "anti-s")).toBeVisible();
  await page.getByRole("link", { name: "Table" }).click();
  await expect(card(page, "anti-s"), "the same person is still looking").toBeVisible();
  await table.move("p1", "target p2");
  await lift(page, "Ben");

  await page.goBack();
  await expect(page.getByLabel("Seen by").getByRole("option")).toHaveText(["Ben", "A spectator"]);
  await expectNothingOfAnn(page);
  for (const open of [() => page.reload(), () => page.goto(`/t/${table.id}/review?as=p1`)]) {
    await open();
    await expect(stage(page)).toHaveAttribute("data-seat", "");
    await expectNothingOfAnn(page);
  }
});

test("leaving the table covers it", async ({ page, server }) => {
  await share(page, server, ["draw w50"]);
  await fromMenu(page, "Home");
  await page.goBack();
  await expect(page.locator(".cover")).toBeVisible();
  await expectNothingOfAnn(page);
});

for (const left of ["table", "review"]) {
  test(`a ${left} left open in one tab is covered when the game goes on in another`, async ({ page, server }) => {
    const table = await share(page, server, ["draw w50"]);
    if (left === "review") await fromMenu(page, "Review");
    await expect(card(page, "anti-s")).toBeVisible();
    const second = await page.context().newPage();
    await second.goto(`/t/${table.id}`);
    await lift(second, "Ann");
    await expect(page.locator('.cover, .stage[data-seat=""]')).toBeVisible();
    await expectNothingOfAnn(page);
    await expect(card(second, "anti-s")).toBeVisible();
  });
}

test("a screen is shared though the answer to a seat's claim was lost", { tag: "@calls" }, async ({ page }) => {
  await page.route(/\/seats\/p2/, (route) => route.fetch().then(() => route.abort()));
  await page.goto("/new/nuclear-war");
  await page.getByLabel("Friends at this screen").check();
  await page.getByRole("radio", { name: "2", exact: true }).check();
  await button(page, "Start the game").click();
  expect(await page.locator("[data-status]").getAttribute("data-status"), "what shows first").toBe("covered");
});

test("a player's question does not outlast them", async ({ page, server }) => {
  const table = await share(page, server, ["draw w50", "place w50", "target p2"], "Ben");
  await fromMenu(page, "Home");
  await page.locator(".your-game a").click();
  await lift(page, "Ben");
  const question = page.getByText("You can intercept this attack");
  await button(page, "Take the hit").click();
  await expect(question).toBeVisible();
  await page.goBack();
  await expect(question).toBeHidden();

  await button(page, "Take the hit").click();
  await page.evaluate(() => history.go(-2));
  await expect(page.locator(".your-game")).toBeVisible();
  await expect(question).toHaveCount(0);
  await page.goForward();
  await expect(page.locator(".cover")).toBeVisible();
  await expect(question).toHaveCount(0);
  expect((await table.view()).moves).toBe(3);
});

test("a question goes when the position that it asks about has gone", async ({ page, server }) => {
  const table = await share(page, server, ["draw w50", "place w50", "target p2"], "Ben");
  await button(page, "Take the hit").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await table.move("p2", "intercept anti-a");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the announcer forgets under the cover, and a late hint stays away", { tag: "@calls" }, async ({
  page,
  server,
}) => {
  const table = await share(page, server, ["draw w50"]);
  await table.move("p1", "place anti-s");
  await expect(page.locator(".announcer")).toContainText("Ann lays Anti-missile S");
  const asked = page.waitForRequest(/\/hint/);
  let answer = () => {};
  const covered = new Promise<void>((resolve) => (answer = resolve));
  await page.route(/\/hint/, (route) => covered.then(() => route.continue()));
  await button(page, "Hint").click();
  await asked;
  await fromMenu(page, "Cover the screen");
  await expect(page.locator(".cover")).toBeVisible();
  answer();
  await (await (await asked).response())?.finished();
  await button(page, "Someone else wants to look").click();
  await button(page, "I am Cai").click();
  await expect(stage(page)).toHaveAttribute("data-seat", "p3");
  await expect(page.locator(".toast")).toHaveCount(0);
  await expectNothingOfAnn(page);
});

for (const pace of ["instant", "fast"] as const) {
  test.describe(`with animation ${pace}`, () => {
    test.use({ pace });

    test("the mover sees the dice before the cover falls, and it tells everyone", async ({ page, server }) => {
      await page.clock.install();
      const table = await share(page, server, ["draw w50", "place w50", "target p3"], "Cai");
      await page.clock.pauseAt(Date.now() + 600_000);
      await page.clock.runFor(100);
      await button(page, "Take the hit").click();
      await expect
        .poll(
          async () => {
            await page.clock.runFor(200);
            return page.locator(".hand-over").count();
          },
          { intervals: [10] },
        )
        .toBe(1);
      await expect(stage(page)).toHaveAttribute("data-seat", "p3");
      await expect(stage(page)).toHaveAttribute("data-moves", String((await table.view()).moves));
      await expect(page.locator(".prompt")).toHaveText("Hiding your cards: Ben is next.");
      const roll = page.locator(".log li", { hasText: /dice|roll/i });
      const told = await roll.innerText();
      await page.clock.runFor(1400);
      await expect(roll).toBeVisible();
      await page.clock.resume();
      await expect(page.locator(".cover-news")).toContainText(told);
      await expect(page.locator(".cover-news")).not.toContainText(/draws|face down/);
      await expect(button(page, "I am Ben: show me")).toBeEnabled();
      await expectAccessible(page);
    });
  });
}

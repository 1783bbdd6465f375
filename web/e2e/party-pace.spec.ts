// A party's flight, the throw of the dice, and an evening's score.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, makeTable, movesShown, phone, type Schemas, sitAt, test } from "./harness";
import { button } from "./nuclear-war/parts";

test.use(phone);

const country = (population: number, hand: string[]) => ({ population, hand, queue: ["w10", "prop5"] });
const striker = { population: 60, hand: ["w10"], queue: ["w20", "prop5"], carrier: "atlas" };

/** p1 is about to name a target. No secret can be drawn, and every roll kills 5. */
function launch(others: object[], more: Partial<Schemas["Setup"]> = {}): Schemas["Setup"] {
  const results = [{ id: "plus0", times: 1, sums: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] }];
  const position = { turn: "p1", players: [striker, ...others] };
  const edition = { extends: "dice", secrets: [], results };
  const record = { format: 1, game: "nuclear-war", edition, position, moves: ["draw prop5", "place prop5"] };
  return { record, seats: position.players.map(() => "human"), ...more };
}

/** The longest that a table may wait, so that a slow machine sees it. */
const long = 30_000;
const question = (page: Page) => page.locator(".nw-incoming");
const people = (page: Page) => page.locator(".nw-nation");

test("a target who does nothing takes the hit, though not connected", async ({ page, server }) => {
  const table = await makeTable(server, launch([country(43, ["anti-a"])], { pace: "live", party: { flight: 2000 } }));
  await sitAt(page, table, ["p1"]);
  await button(page, "Launch at Owlmark").tap();
  await expect(page.locator(".nw-rival")).toContainText("−5");
});

for (const [hand, answer, left] of [
  ["w10", "Take the hit", "38"],
  ["anti-a", "Intercept", "43"],
] as const) {
  test(`a target with ${hand} gets the flight's question, and may ask for time`, async ({ page, server }) => {
    const table = await makeTable(server, launch([country(43, [hand])], { pace: "live", party: { flight: long } }));
    await sitAt(page, table, ["p2"]);
    await button(page, "Log").tap();
    await table.move("p1", "target p2");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(question(page)).toContainText(/Atlas incoming!Impact in \d+/);
    await expect(button(page, "Take the hit")).toHaveCount(0);
    await expect(button(page, /^Intercept with/)).toHaveCount(hand === "w10" ? 0 : 1);
    await button(page, "Wait!").tap();
    await expect(button(page, "Take the hit")).toBeVisible();
    await page.reload();
    await expect(page.getByRole("timer")).toHaveCount(0);
    await button(page, answer).tap();
    await expect(page.locator(".stage")).toHaveAttribute("data-status", "turn");
    await expect(page.locator(".nw-held[data-legal]").first()).toBeVisible();
    await expect(people(page)).toContainText(left);
  });
}

test("every phone waits for the attacker's throw, and none tells the result before", { tag: "@server" }, async ({
  page,
  server,
  visitor,
}) => {
  const party = { flight: long, throw: long, events: { roll: 1500 } };
  const table = await makeTable(server, launch([country(43, ["w10"])], { pace: "live", party }));
  const target = await visitor(phone);
  await sitAt(page, table, ["p1"]);
  await sitAt(target, table, ["p2"]);
  await table.move("p1", "target p2");
  await table.move("p2", "pass");
  await expect(target.locator(".nw-to-throw")).toHaveText("Cogovia shakes the dice");
  await target.reload();
  await expect(target.locator(".nw-to-throw")).toBeVisible();
  await expect(people(target)).toContainText("43");
  await expect(button(target, "Skip")).toHaveCount(0);
  await button(page, "Throw the dice").tap();
  await expect(people(target)).toContainText("38");
  await expect(page.locator(".nw-rival")).toContainText("−5");
});

test.describe("with animation", () => {
  test.use({ pace: "normal" });

  test("a flick throws the dice, on the big screen too, and no words tell the result until they have settled", async ({
    page,
    server,
  }) => {
    await page.clock.install();
    const table = await makeTable(server, launch([country(43, ["w10"])]));
    await table.move("p1", "target p2");
    await sitAt(page, table, ["p1"]);
    const screen = await page.context().newPage();
    await screen.goto(`/t/${table.id}/screen`);
    await expect(screen.getByRole("heading", { name: "Can Owlmark stop it?" })).toBeVisible();
    await page.bringToFront();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
    await table.move("p2", "pass");
    await expect(screen.getByRole("heading", { name: "Cogovia shakes the dice" })).toBeVisible();
    await page.locator(".nw-to-throw .nw-throw").hover({ force: true });
    await page.mouse.down();
    await page.mouse.move(300, 200, { steps: 4 });
    await page.mouse.up();
    await expect(page.locator(".nw-throw[data-rolling]")).toBeVisible();
    await expect(screen.getByRole("heading", { name: "Duck and cover…" })).toBeVisible();
    await expect(page.locator("body")).not.toContainText("5 million");
    await page.clock.runFor(1200);
    await expect(page.locator(".prompt")).toContainText("5 million");
  });
});

test("at one screen the flight runs once the target looks, and two games lead to the podium", async ({
  page,
  server,
}) => {
  const table = await makeTable(server, launch([country(5, ["prop5"])], { party: { flight: 2000 } }), ["Ann", "Bo"]);
  await sitAt(page, table);
  async function playGame(attacker: string, target: string) {
    await button(page, `I am ${attacker}: show me`).tap();
    await button(page, `Launch at ${target}`).tap();
    await expect(button(page, `I am ${target}: show me`)).toBeVisible();
    await button(page, `I am ${target}: show me`).tap();
    await expect.poll(() => movesShown(page)).toBe(5);
    await page.locator("[data-move=done]").tap();
  }
  const rows = page.locator(".scores tbody tr");
  await playGame("Ann", "Bo");
  await expect(rows).toHaveText(["1 Ann+44", "2 Bo+11"]);
  await button(page, "Rematch").tap();
  await playGame("Bo", "Ann");
  await expect(rows).toHaveText(["1 Bo+45", "1 Ann+15"]);
  await button(page, "End the evening").tap();
  await page.getByRole("dialog").last().getByRole("button", { name: "End the evening" }).last().tap();
  await expect(page.locator(".podium li")).toHaveText(["BoAnn1 5 points"]);
  await page.reload();
  await expect(page.getByRole("heading", { name: "The evening goes to Bo and Ann" })).toBeVisible();
  await expectAccessible(page);
});

test("the form makes a party of the party edition among friends, and of another only if asked", async ({ page }) => {
  await page.goto("/new/nuclear-war");
  const toggle = page.getByLabel("Game-night pace");
  await expect(page.getByRole("radio", { name: "Party" })).toBeChecked();
  await expect(toggle).toHaveCount(0);
  await page.getByRole("radio", { name: "this screen" }).tap();
  await expect(toggle).toBeChecked();
  await page.getByRole("radio", { name: "Dice" }).tap();
  await expect(toggle).not.toBeChecked();
  await toggle.tap();
  await button(page, "Start the game").tap();
  await button(page, /^I am .*: show me$/).tap();
  // A party asks every target, so it has no way to be spared the question.
  await button(page, "Menu").tap();
  await expect(page.getByLabel("I agree to hints")).toBeVisible();
  await expect(page.getByLabel("Always pass")).toHaveCount(0);
});

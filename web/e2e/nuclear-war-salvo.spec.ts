// The plan for a final retaliation keeps its targets and its order, and each of its shots arrives once.
import type { Page } from "@playwright/test";
import { expect, routeMoves, type Schemas, type Seated, type Server, test } from "./harness";
import { followHint } from "./harness/tables";
import { briefing, button, lookAt, rival } from "./nuclear-war/parts";
import { openScene, scenes } from "./nuclear-war/scenes";

/** Nothing is left to luck: no secret can be drawn, and every roll does the same. */
const edition = {
  extends: "dice",
  secrets: [],
  results: [{ id: "plus0", times: 1, sums: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] }],
};

/** p1 has been killed by p2. A country with a card in hand is asked about each shot; one with none is not. */
function retaliate(page: Page, server: Server, { hand = ["w10"], p3 = 90, seats = ["p1"] } = {}) {
  const { position, moves } = scenes.retaliate;
  const country = { population: 90, hand, queue: ["prop5", "prop5"] };
  const striker = { ...country, hand: ["anti-s"], queue: ["w20", "prop5"], carrier: "atlas" };
  const players = [position.players[0] ?? {}, striker, { ...country, population: p3 }, country];
  const scene = { edition, position: { ...position, players }, moves: moves.with(1, "place prop5") };
  return openScene(page, server, scene, seats);
}

async function aim(page: Page, ...seats: string[]) {
  for (const [index, seat] of seats.entries()) await page.getByLabel(`Target of shot ${index + 1}`).selectOption(seat);
}

async function fireAll(page: Page) {
  await button(page, "Fire all").click();
  await page.getByRole("dialog").getByRole("button", { name: "Fire all" }).click();
}

async function expectRows(page: Page, expected: string[]) {
  const words = (rows: Element[]) =>
    rows.map((row) =>
      [...row.querySelectorAll("select, strong")]
        .map((part) => (part instanceof HTMLSelectElement ? part.selectedOptions[0]?.text : part.textContent))
        .join(": ")
        .replace(" warhead", ""),
    );
  await expect.poll(() => page.locator(".nw-planner li").evaluateAll(words)).toEqual(expected);
}

async function shotsFired(server: Server, { id, tokens }: Seated) {
  const { steps } = await server.call<Schemas["History"]>(`/api/tables/${id}/history`, undefined, tokens.p1);
  return steps.flatMap(({ move = "" }) => (/^(fire|drop) /.test(move) ? move : []));
}

async function answer(table: Seated, seat: string, move = "pass") {
  await expect.poll(async () => (await table.view(seat)).legal).toContain(move);
  await table.move(seat, move);
}

const targets = ["p3", "p4", "p4", "p3"];
const rows = [
  "B-70 + 20 Mt: Crownia",
  "then drop 10 Mt: Anchoria",
  "then drop 10 Mt: Anchoria",
  "Saturn + 100 Mt: Crownia",
];
const shots = ["fire b70 w20 p3", "drop w10 p4", "drop w10 p4", "fire saturn w100 p3"];

test("targets outlast a look at a card, a hint, a stray tap on a country, a reload and Back", async ({
  page,
  server,
}) => {
  await retaliate(page, server);
  await rival(page, "p4").click();
  await page.getByLabel("Target of shot 1").selectOption("p3");
  await page.getByLabel("Target of shot 4").selectOption("p3");
  await expectRows(page, rows);
  await expect(page.locator(".nw-rival[aria-pressed=true] .nw-name")).toHaveText(["Crownia", "Anchoria"]);
  await lookAt(page, "w100");
  await expect(page.locator(".nw-aside caption")).toHaveText("20 Mt warhead");
  await button(page, "Hint").click();
  await expect(page.locator(".nw-rival .nw-hint")).toBeVisible();
  await rival(page, "p2").click();
  await button(page, "Cancel").click();
  await expectRows(page, rows);
  await page.reload();
  await expectRows(page, rows);
  await page.locator(".stage-home").click();
  await expect(briefing(page)).toHaveCount(0);
  await page.goBack();
  await expectRows(page, rows);
  await rival(page, "p2").click();
  await button(page, "Aim all").click();
  await expectRows(
    page,
    rows.map((row) => row.replace(/\w+$/, "Owlmark")),
  );
});

test("another first shot takes its target with it, and the new order is kept and fired", async ({ page, server }) => {
  const table = await retaliate(page, server, { hand: [] });
  await aim(page, "p3", "p4", "p4", "p2");
  await page.getByLabel("What to fire first").selectOption("fire polaris w10");
  const reordered = ["Polaris + 10 Mt: Anchoria", ...rows.slice(0, 2), "Saturn + 100 Mt: Owlmark"];
  await expectRows(page, reordered);
  await page.reload();
  await expectRows(page, reordered);
  await button(page, "Fire one").click();
  await expectRows(page, reordered.slice(1));
  await fireAll(page);
  await answer(table, "p2");
  await expect(briefing(page)).toContainText("Nothing is left to fire");
  expect(await shotsFired(server, table)).toEqual(["fire polaris w10 p4", ...shots.slice(0, 2), "fire saturn w100 p2"]);
});

test("when the bomber is shot down, the salvo stops and the other shots keep their targets", async ({
  page,
  server,
}) => {
  const table = await retaliate(page, server);
  await aim(page, "p2", "p4", "p4", "p3");
  await fireAll(page);
  await answer(table, "p2", "intercept anti-s");
  await expect(briefing(page)).toContainText("Here is a new plan");
  await expectRows(page, ["Polaris + 10 Mt: Anchoria", "Saturn + 100 Mt: Crownia"]);
  expect(await shotsFired(server, table)).toEqual(["fire b70 w20 p2"]);
});

test("when a target dies, the salvo stops and only its shots are aimed anew", async ({ page, server }) => {
  const table = await retaliate(page, server, { hand: [], p3: 1 });
  await aim(page, ...targets);
  await fireAll(page);
  await expect(briefing(page)).toContainText("Here is a new plan");
  await expectRows(page, [...rows.slice(1, 3), "Saturn + 100 Mt: Owlmark"]);
  expect(await shotsFired(server, table)).toEqual(shots.slice(0, 1));
});

test("a confirmed salvo goes on after a reload, and stays paused after another", async ({ page, server }) => {
  const table = await retaliate(page, server);
  await aim(page, ...targets);
  await fireAll(page);
  await expect(page.locator(".nw-ruin")).toContainText("Shots left: 3");
  await page.reload();
  await answer(table, "p3");
  await expect(page.locator(".nw-ruin")).toContainText("Shots left: 2");
  await button(page, "Pause").click();
  await page.reload();
  await answer(table, "p4");
  await expectRows(page, rows.slice(2));
  expect(await shotsFired(server, table)).toEqual(shots.slice(0, 2));
});

test("a salvo can be paused while its first shot waits for the network", { tag: "@calls" }, async ({
  page,
  server,
}) => {
  const table = await retaliate(page, server, { hand: [] });
  await aim(page, ...targets);
  await routeMoves(page, (route) => route.abort());
  await fireAll(page);
  await expect(page.locator(".sending")).toBeVisible();
  await button(page, "Pause").click();
  await page.unrouteAll();
  await expectRows(page, rows.slice(1));
  expect(await shotsFired(server, table)).toEqual(shots.slice(0, 1));
});

for (const lost of ["request", "answer"]) {
  test(`each shot arrives once when the page is reloaded after a lost ${lost}`, { tag: "@calls" }, async ({
    page,
    server,
  }) => {
    const table = await retaliate(page, server, { hand: [] });
    await aim(page, ...targets);
    let swallowed = false;
    await routeMoves(
      page,
      async (route) => {
        if (lost === "answer") await route.fetch();
        swallowed = true;
      },
      { times: 1 },
    );
    await fireAll(page);
    await expect.poll(() => swallowed).toBe(true);
    await page.reload();
    await expect(briefing(page)).toContainText("Nothing is left to fire");
    expect(await shotsFired(server, table)).toEqual(shots);
  });
}

test("a shot that is turned away is sent again, and the rest follow it", { tag: "@calls" }, async ({
  page,
  server,
}) => {
  const table = await retaliate(page, server, { hand: [] });
  await aim(page, ...targets);
  const stale = { status: 409, contentType: "application/problem+json", json: { title: "Conflict", status: 409 } };
  await routeMoves(page, (route) => route.fulfill(stale), { times: 1 });
  await fireAll(page);
  await expect(briefing(page)).toContainText("Nothing is left to fire");
  expect(await shotsFired(server, table)).toEqual(shots);
});

test("a confirmed salvo goes on after each cover, and its targets see nothing of it", async ({ page, server }) => {
  const table = await retaliate(page, server, { seats: ["p1", "p3", "p4"] });
  await button(page, "I am Cogovia: show me").click();
  await aim(page, ...targets);
  await fireAll(page);
  for (const country of ["Crownia", "Anchoria", "Anchoria", "Crownia"]) {
    await button(page, `I am ${country}: show me`).click();
    await expect(button(page, "Take the hit")).toBeVisible();
    await expect(page.locator(".nw-planner, .nw-ruin, .nw-rival[aria-pressed]")).toHaveCount(0);
    await button(page, "Take the hit").click();
    await button(page, "I am Cogovia: show me").click();
  }
  await expect(briefing(page)).toContainText("Nothing is left to fire");
  expect(await shotsFired(server, table)).toEqual(shots);
});

test("a second Enter after a shot does not aim the rest anew", async ({ page, server }) => {
  const table = await retaliate(page, server);
  await rival(page, "p4").click();
  await button(page, "Fire one").press("Enter");
  await expect(page.locator(".nw-planner")).toHaveCount(0);
  await answer(table, "p4");
  await expect(page.locator(".nw-board :focus")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.locator(".nw-rival[aria-pressed=true] .nw-name")).toHaveText(["Anchoria"]);
});

test("a salvo that is open in two tabs is fired once, and neither complains", async ({ page, server }) => {
  const table = await retaliate(page, server);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await aim(page, ...targets);
  await expectRows(other, rows);
  await fireAll(page);
  for (const seat of targets) await answer(table, seat);
  for (const tab of [page, other]) {
    await expect(briefing(tab)).toContainText("Nothing is left to fire");
    await expect(tab.locator(".toast-refusal")).toHaveCount(0);
  }
  expect(await shotsFired(server, table)).toEqual(shots);
});

test("a hint that is followed fires its own shot, and leaves the others their targets", async ({ page, server }) => {
  const table = await retaliate(page, server, { hand: [] });
  await rival(page, "p4").click();
  await followHint(page);
  await answer(table, "p2");
  await expect(page.locator(".nw-planner li")).toHaveCount(3);
  await expect(page.locator(".nw-rival[aria-pressed=true] .nw-name")).toHaveText(["Anchoria"]);
  expect(await shotsFired(server, table)).toHaveLength(1);
});

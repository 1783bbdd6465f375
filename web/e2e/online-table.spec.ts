import type { Page } from "@playwright/test";
import { expect, expectAccessible, makeTable, nextDecision, phone, type Schemas, sitAt } from "./harness";
import { banner, stage, test } from "./harness/apart";
import { button, cardGame, fromMenu, playOut } from "./harness/tables";
import { click, playToTheEnd } from "./nuclear-war/player";

const twoPeople = { game: "county-town", seats: ["human", "human"] };
const country = { population: 12, hand: ["w10", "atlas", "prop5"], queue: ["polaris", "w10"] };
const threePeople = {
  record: cardGame([country, country, country]),
  seats: ["human", "human", "human"],
  pace: "live" as const,
};
const names = ["Ann", "Ben", "Cai"];
const logOf = (page: Page) => page.getByRole("region", { name: "Log" });
const people = (page: Page) => fromMenu(page, "Pause, abandon, mute");

test("a table of three finishes after one vanishes", { tag: "@server" }, async ({ page: ben, host, visitor }) => {
  const table = await makeTable(host, threePeople, names);
  const [ann, cai] = [await visitor(), await visitor()];
  await sitAt(ann, table, ["p1"]);
  await expect(banner(ann, "The others are waiting")).toBeVisible();
  await ann.close();
  await sitAt(ben, table, ["p2"]);
  await sitAt(cai, table, ["p3"]);
  await expect(banner(cai, "Ann has not moved")).toBeVisible();
  await expect(button(ben, "Claim the win")).toHaveCount(0);
  await button(ben, "Let a bot play for them").click();
  await expect(logOf(cai)).toContainText("Ann is absent. A bot plays until they are back.");
  await expect(logOf(cai).locator(".log-bot").first()).toBeVisible();
  await Promise.all([ben, cai].map((page) => playToTheEnd(page, click)));
  expect((await table.view()).over).toBe(true);
});

test("a game for two is paused, and claimed from an absent player", { tag: "@server" }, async ({
  page: ann,
  host,
  visitor,
}) => {
  const table = await makeTable(host, { ...twoPeople, pace: "live" }, names);
  const ben = await visitor(phone);
  await sitAt(ann, table, ["china"]);
  await sitAt(ben, table, ["japan"]);
  await people(ben);
  await button(ben, "Ask to abandon the game").tap();
  await button(ann, "Refuse").click();
  await expect(ben.getByText("Ann refused to abandon the game.").first()).toBeVisible();
  await people(ann);
  await button(ann, "Ask to pause").click();
  await expect(banner(ann, "Still to agree: Ben")).toBeVisible();
  await expectAccessible(ben);
  await button(ben, "Agree").last().tap();
  await expect(stage(ann)).toHaveAttribute("data-status", "waiting");
  await expect(button(ben, "Claim the win")).toHaveCount(0);
  await button(ben, "Resume").tap();
  expect(await nextDecision(ann)).toBe("turn");

  await button(ben, "Claim the win").tap();
  await ben.getByRole("dialog").getByRole("button", { name: "Claim the win" }).tap();
  await expect(ben.getByRole("dialog", { name: "You win" })).toContainText("the other player was absent");
  await expect(ann.getByRole("dialog", { name: "Victory for Ben" })).toBeVisible();
});

test("a lost seat is given back by the others, and its old browser reclaims it", { tag: "@server" }, async ({
  page: lost,
  host,
  visitor,
}) => {
  const table = await makeTable(host, threePeople, names);
  const [ben, cai, old] = [await visitor(), await visitor(), await visitor()];
  await sitAt(ben, table, ["p2"]);
  await sitAt(cai, table, ["p3"]);
  await expect(banner(ben, "Ann has not moved")).toBeVisible();
  await lost.goto(`/t/${table.id}#invite=${table.invite}`);
  await expect(banner(lost, "the game has started, so you are watching")).toBeVisible();
  await button(lost, "One of these seats is mine").click();
  await button(lost, "I am Ann").click();
  const number = /\d{4}/.exec(await banner(lost, "Tell them your number").innerText())?.[0] ?? "none";
  await banner(ben, number).getByRole("button", { name: "Agree" }).click();
  await lost.reload();
  await expect(stage(lost)).toHaveAttribute("data-seat", "");
  await banner(cai, number).getByRole("button", { name: "Agree" }).click();
  await expect(stage(lost)).toHaveAttribute("data-seat", "p1");
  await expect(logOf(ben)).toContainText("give Ann's seat to a new device");

  await sitAt(old, table, ["p1"]);
  await button(old, "Take it back").click();
  await expect(stage(old)).toHaveAttribute("data-seat", "p1");
  await expect(stage(lost)).toHaveAttribute("data-seat", "");
});

test("time runs out twice, everyone is told, and the player comes back to a game that waited", {
  tag: "@server",
}, async ({ page, host }) => {
  const record = {
    format: 1,
    game: "county-town",
    position: { phase: "china-move", units: { cav: "D8", puppet1: "TW", raiders: "A1" } },
  };
  const table = await makeTable(host, { record, seats: ["human", "bot:easy"], turn_limit: 1 }, names);
  await expect.poll(async () => (await table.view()).table?.held).toBe(true);
  await sitAt(page, table);
  await expect(banner(page, "the game is waiting for you")).toBeVisible();
  await expect(logOf(page).locator(".log-note")).toHaveText([
    /You ran out of time, so/,
    /You ran out of time, so/,
    /You ran out of time again/,
  ]);
  await button(page, "Take my seat back").click();
  await expect(logOf(page)).toContainText("You are back.");
});

test.describe("at a slow pace", () => {
  test.use({ pace: "slow" });

  test("playback ends when the clock starts", { tag: "@server" }, async ({ page, host }) => {
    const table = await makeTable(host, { game: "county-town", seats: ["bot:easy", "human"], turn_limit: 600 });
    await expect.poll(async () => (await table.view()).to_move).toBe("japan");
    await page.clock.install();
    await sitAt(page, table);
    // An open table would note again what it has shown.
    await page.goto("/licences.txt");
    await page.evaluate(
      (place) => (localStorage["sandtable.seen"] = JSON.stringify([[place, 0]])),
      `${table.id}/japan`,
    );
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.goto(`/t/${table.id}`);
    const inPlayback = () => page.clock.runFor(20).then(() => page.locator('.stage[data-status="playback"]').count());
    await expect.poll(inPlayback, { intervals: [50] }).toBe(1);
    await expect(page.getByRole("timer")).toHaveText("10:00");
    // Each timer fires once, so only the clock can end a playback of several steps.
    await page.clock.fastForward(31_000);
    await page.clock.runFor(100);
    await expect(stage(page)).toHaveAttribute("data-status", "turn");
  });
});

test("in the waiting room people rename, change seats, leave and are removed", { tag: "@server" }, async ({
  page: ann,
  visitor,
}) => {
  await ann.goto("/new/nuclear-war");
  await ann.getByLabel("Friends by link").check();
  await ann.getByLabel("3", { exact: true }).check();
  await button(ann, "Open the table and invite").click();
  const invitation = await ann.getByLabel("Invitation link").inputValue();
  const rows = ann.locator(".players li");
  const options = (page: Page, row: number) =>
    page
      .locator(".players li")
      .nth(row)
      .getByRole("button", { name: /^Options/ })
      .click();
  const ben = await visitor(phone);
  const sit = async () => {
    await ben.goto("/licences.txt");
    await ben.goto(invitation);
    await button(ben, "Sit here").first().tap();
  };

  await sit();
  await options(ben, 1);
  await expectAccessible(ben);
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Save").tap();
  await options(ben, 2);
  await button(ben, "Move to this seat").tap();
  await expect(rows).toHaveText([/you/, /Open seat/, /Ben.*connected/]);
  await ben.reload();
  await expect(ben.locator(".players li").nth(2)).toContainText("you");

  await options(ann, 2);
  await button(ann, "Remove from the table").click();
  await expect(ben.getByText("You no longer have a seat")).toBeVisible();
  await sit();
  await options(ben, 1);
  await button(ben, "Leave the table").tap();
  await expect(ben.locator(".game-card")).toHaveCount(2);
  await expect(ben.locator(".your-game")).toHaveCount(0);
  await expect(rows).toHaveText([/you/, /Open seat/, /Open seat/]);

  await sit();
  await expect(rows.nth(1)).toContainText("Ben");
  await button(ann, "Seat a bot").click();
  await button(ann, "Cancel").click();
  await button(ann, "Seat a bot").click();
  await button(ann, "Start with a bot").click();
  await expect(stage(ben)).toHaveAttribute("data-seat", "p2");
});

test("a rematch keeps everyone's seat, however they come to it", { tag: "@server" }, async ({
  page: ann,
  host,
  visitor,
}) => {
  const table = await makeTable(host, threePeople, names);
  await playOut(host, table);
  const [ben, cai, second] = [await visitor(), await visitor(), await visitor()];
  await sitAt(ann, table, ["p1"]);
  await sitAt(ben, table, ["p2"]);
  await sitAt(cai, table, ["p3"]);
  await cai.keyboard.press("Escape");
  await button(ann, "Rematch").click();
  await expect(ann.locator(".players strong")).toHaveText(["Reserved for Cai", "Ann", "Reserved for Ben"]);
  await expect(banner(cai, "A rematch is offered")).toBeVisible();
  await cai.goto("/");
  await expect(cai.locator(".your-game .badge")).toHaveText("Rematch offered");

  await ben.goto(await ann.getByLabel("Invitation link").inputValue());
  await expect(button(ben, "Sit here")).toHaveCount(0);
  await button(ben, "Join the rematch").click();
  await expect(ann.locator(".players strong")).toHaveText(["Reserved for Cai", "Ann", "Ben"]);
  await sitAt(second, table, ["p2"]);
  await button(second, "Join the rematch").click();
  await cai.locator(".your-game a").click();
  await button(cai, "Join the rematch").click();
  for (const [page, seat] of [
    [cai, "p1"],
    [ann, "p2"],
    [ben, "p3"],
    [second, "p3"],
  ] as const) {
    await expect(stage(page)).toHaveAttribute("data-seat", seat);
  }
});

test.describe("on a phone", () => {
  test.use(phone);

  test("chat that came meanwhile has a badge, can all be read, and can be muted", { tag: "@server" }, async ({
    page,
    host,
  }) => {
    const table = await makeTable(host, twoPeople, names);
    const say = (text: string) => host.call(`/api/tables/${table.id}/chat`, { text }, table.tokens.japan);
    await sitAt(page, table, ["china"]);
    await page.goto("/licences.txt");
    for (let line = 1; line <= 105; line++) await say(`line ${line}.`);
    await page.goto("/");
    await page.getByText("New chat").tap();
    await button(page, /^Chat ?100$/).tap();
    await button(page, "Earlier lines").tap();
    await expect(page.locator(".chat")).toContainText("line 1.");
    await button(page, "Latest lines").tap();
    await page.getByText("Mute someone").tap();
    await page.getByLabel("Mute Ben").check();
    await say("unwelcome");
    await page.reload();
    await button(page, "Chat").tap();
    await expect(page.locator(".chat")).toContainText("Some lines are muted");
    await expect(page.locator("body")).not.toContainText("unwelcome");
  });

  test("a bot is on offer while waiting, and a listing goes when its player does", { tag: "@server" }, async ({
    page,
    visitor,
  }) => {
    const onlooker = await visitor();
    await onlooker.goto("/");
    await page.goto("/find");
    await button(page, "Find an opponent").tap();
    await expect(onlooker.locator(".lobby li")).toHaveCount(1);
    await button(page, "Seat a bot").waitFor();
    await page.goBack();
    await expect(onlooker.locator(".lobby li")).toHaveCount(0);
    await button(page, "Find an opponent").tap();
    await button(page, "Seat a bot").tap();
    await button(page, "Start with a bot").tap();
    expect(await nextDecision(page)).toBe("turn");
  });
});

test.describe("with the lobby off", () => {
  test.use({ flags: ["--no-lobby"] });

  test("nothing offers it", { tag: "@server" }, async ({ page, host }) => {
    expect(await host.call<Schemas["Listings"]>("/api/lobby")).toMatchObject({ off: true });
    await page.goto("/", { waitUntil: "networkidle" });
    await expect(page.locator(".lobby")).toHaveCount(0);
    await page.goto("/new/county-town");
    await page.getByLabel("Friends by link").check();
    await expect(page.getByLabel("Time for each turn")).toBeVisible();
    await expect(page.getByText("lobby")).toHaveCount(0);
  });
});

// Table talk: stamps, shown cards, bots' answers, and what the dead do.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, makeTable, phone, sitAt, test } from "./harness";
import { cardGame, playOut } from "./harness/tables";
import { button, card, rival } from "./nuclear-war/parts";

const country = { population: 90, hand: ["w50", "atlas", "prop5"], queue: ["polaris", "w10"] };
const sheet = (page: Page) => page.getByRole("dialog");
const log = (page: Page) => page.locator(".log");

/** A bubble lasts only seconds, so each is noted as it appears. */
async function watchSpeech(page: Page) {
  await page.addInitScript(() => {
    const said = new Set<string>();
    Object.assign(window, { said });
    new MutationObserver(() => {
      const text = document.querySelector(".nw-speech")?.textContent;
      if (text) said.add(text);
    }).observe(document, { subtree: true, childList: true });
  });
  return () => page.evaluate(() => [...(window as unknown as { said: Set<string> }).said].join("\n"));
}

test("at a shared screen each speaks as themselves, and shown cards stay whatever is laid", async ({
  page,
  server,
}) => {
  const setup = { record: cardGame([country, country, country]), seats: ["human", "human", "bot:easy"] };
  const said = await watchSpeech(page);
  const table = await makeTable(server, setup, ["Ann", "Ben"]);
  await sitAt(page, table);
  await page.locator(".cover .primary").click();
  await rival(page, "p3").click();
  await expect(sheet(page).locator(".talk-bot")).toContainText("Bot");
  await button(page, "Threaten").click();
  await expect(log(page)).toContainText("Ann threatens Crownia");
  await expect.poll(said).toMatch(/Ann.*Crownia/);

  await button(page, "Talk").click();
  await expectAccessible(page);
  await button(page, "Show cards").click();
  await page.locator("[data-show=w50]").click();
  await button(page, "Show to everyone").click();
  await button(page, "Cancel").click();
  expect((await table.view()).remarks).toHaveLength(1);
  await button(page, "Show to everyone").click();
  await button(page, "Show").click();
  await expect(page.locator(".nw-nation .nw-on-show")).toContainText("50 Mt");

  await table.move("p1", "place w50");
  await expect(page.locator(".cover-news")).toContainText("Ann turns up");
  await expect(page.locator("body")).not.toContainText("threatens");
  await page.reload();
  await expect(page.locator(".cover-news")).toContainText("Ann turns up");
  await page.locator(".cover .primary").click();
  await expect(rival(page, "p1").locator(".nw-on-show")).toContainText("50 Mt");
  await expect(log(page)).toContainText("Ann threatens Crownia");
  expect(await said()).toBe("");
  await button(page, "Talk").click();
  await page.getByRole("group", { name: "Say to Ann" }).getByRole("button", { name: "Plead" }).click();
  await expect(log(page)).toContainText("Ben pleads with Ann");
});

test("a cover tells only what the last one did not", async ({ page, server }) => {
  const record = { ...cardGame([country, country]), moves: ["draw w20", "place w20", "draw w20"] };
  const table = await makeTable(server, { record, seats: ["human", "human"] }, ["Ann", "Ben"]);
  await sitAt(page, table);
  await expect(page.locator(".cover-news")).toContainText("Ann turns up");
  await page.locator(".cover .primary").click();
  await card(page, "w50").waitFor();
  await table.move("p2", "place w50");
  await expect(page.locator(".cover-news")).toContainText("Ben turns up");
  await expect(page.locator(".cover-news")).not.toContainText("Ann turns up");
});

test("a dead player bets and writes the headline, until muted", { tag: "@server" }, async ({ server, visitor }) => {
  const players = [
    { ...country, carrier: "saturn", queue: ["w20", "w10"] },
    { population: 0 },
    { population: 1, hand: [], queue: ["w10", "w10"] },
    country,
  ];
  // Nothing is left to the dice: every result kills.
  const sums = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
  const edition = { extends: "dice", results: [{ id: "plus0", times: 1, sums }] };
  const party = { events: { roll: 2000, death: 1000 }, flight: 10_000 };
  const setup = { record: { ...cardGame(players), edition }, seats: players.map(() => "human"), party };
  const table = await makeTable(server, { ...setup, pace: "live" }, ["Ann", "Ben", "Cy", "Di"]);
  const [ann, ben] = [await visitor(phone), await visitor(phone)];
  const said = await watchSpeech(ann);
  await sitAt(ann, table, ["p1"]);
  await sitAt(ben, table, ["p2"]);

  await button(ben, "Bet").tap();
  for (const [question, name] of [
    ["Who dies next?", "Cy"],
    ["Who wins?", "Di"],
  ]) {
    const pick = ben.getByRole("group", { name: question }).getByRole("button", { name });
    await pick.tap();
    await expect(pick).toHaveAttribute("aria-pressed", "true");
  }
  await expectAccessible(ben);
  await button(ben, "Close").tap();
  await ben.evaluate(() => {
    new MutationObserver(() => {
      const told = document.querySelector(".stage-banners")?.textContent?.match(/next: right|Headline\d/);
      if (told && !document.querySelector("[data-seat=p3][data-dead]")) throw new Error("told before the board");
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await table.move("p1", "place w20", "target p3");
  const due = async (seat: string) => (await table.view(seat)).legal;
  for (const move of ["pass", "done"]) if ((await due("p3")).includes(move)) await table.move("p3", move);
  await expect(ben.locator(".stage-banners")).toContainText("Cy to die next: right");

  await button(ben, /^Headline/).tap();
  const choice = sheet(ben).getByRole("button", { name: /Cy/ }).first();
  const headline = await choice.innerText();
  await choice.tap();
  await expect.poll(said).toContain(`Editor: Ben${headline}`);

  await button(ann, "Talk").tap();
  await ann.getByText("Too much talk?").tap();
  await ann.getByLabel("Mute Ben").check();
  await button(ann, "Close").tap();
  await rival(ben, "p1").tap();
  await button(ben, "Accuse").tap();
  await expect.poll(async () => (await table.view()).remarks?.at(-1)?.kind).toBe("accusation");
  await server.call(`/api/tables/${table.id}/remarks`, { kind: "plea", target: "p1" }, table.tokens.p4);
  await button(ann, "Log").tap();
  await expect(log(ann)).toContainText("Di pleads with Ann");
  await expect(log(ann)).not.toContainText("Ben accuses");
  expect(await said()).not.toMatch(/Ben.*→/);

  for (const token of Object.values(table.tokens)) {
    await server.call(`/api/tables/${table.id}/preferences`, { hurry: true }, token, "PUT");
  }
  await playOut(server, table);
  await expect(sheet(ben).locator(".talk-bets")).toContainText(/Ben: [12] of 2 right/);
});

test.describe("with steps played back", () => {
  test.use({ pace: "fast" });

  test("a bot that wins has the last word", async ({ page, server }) => {
    const players = [
      { population: 1, hand: ["w10"], queue: ["w10", "w10"] },
      { ...country, queue: ["prop10", "prop10"] },
    ];
    // Whatever the bot lays, it turns up propaganda that empties its rival.
    const record = { ...cardGame(players), edition: { extends: "dice", secrets: [] } };
    const said = await watchSpeech(page);
    const table = await makeTable(server, { record, seats: ["human", "bot:normal"] });
    await sitAt(page, table);
    await expect(page.locator(".players")).toContainText(/Owlmark.+ · Bot/);
    await table.move("p1", "place w20");
    await expect(sheet(page)).toContainText("(bot, Owlmark): ", { timeout: 60_000 });
    await expect.poll(said).toContain("Bot ");
  });
});

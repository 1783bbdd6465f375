// The move that is sent is the move on show, and nothing but the player's own choosing changes it.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, startGame, test } from "./harness";
import { briefing, button, card, lookAt, rival } from "./nuclear-war/parts";
import { openScene, scenes } from "./nuclear-war/scenes";

const diceTable = (page: Page) => page.locator(".nw-aside .nw-results");
const raised = (page: Page) => page.locator(".nw-held[aria-pressed=true]");
const bystander = { population: 40, hand: ["prop10"], queue: ["w10", "w10"] };

test("looking at a greater warhead leaves on show the one to be fired", async ({ page, server }) => {
  const me = { population: 40, hand: ["w100"], queue: ["w10", "prop5"], carrier: "polaris" };
  const table = await openScene(page, server, {
    position: { turn: "p1", players: [me, bystander] },
    moves: ["draw prop5", "place prop5"],
  });
  await card(page, "w100").click();
  await expect(page.getByRole("dialog", { name: "100 Mt warhead" })).toContainText(/Kills about 25 million.*75M/);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(briefing(page).locator(".nw-headline")).toHaveText("10 Mt warhead");
  await expect(diceTable(page).locator("caption")).toHaveText("10 Mt warhead");
  await expect(raised(page)).toHaveCount(0);
  await button(page, "Launch at Owlmark").click();
  await expect.poll(async () => (await table.view()).state).toMatchObject({ attack: { warhead: "w10" } });
});

test("propaganda keeps its card and its country through a look, a hint and a reload", async ({ page, server }) => {
  const me = { population: 40, hand: ["prop25"], queue: ["prop5", "w10"] };
  await openScene(page, server, {
    position: { turn: "p1", players: [me, bystander, bystander] },
    moves: ["draw w10", "place w10"],
  });
  await rival(page, "p3").click();
  await lookAt(page, "prop25");
  await button(page, "Hint").click();
  await expect(page.locator(".nw-rival .nw-hint")).toBeVisible();
  await button(page, "Close the hint").click();
  await expect(button(page, "Broadcast to Crownia")).toBeVisible();
  await page.reload();
  await expect(briefing(page).locator(".nw-headline")).toHaveText("Propaganda 5M");
  await expect(button(page, "Broadcast to Crownia")).not.toBeFocused();
  await button(page, "Broadcast to Crownia").click();
  await expect(page.locator(".log")).toContainText("Crownia loses 5 million.");
});

test("a second tap on the chosen anti-missile does not choose another", async ({ page, server }) => {
  const { position, moves } = scenes.defend;
  const me = { population: 40, hand: ["anti-a", "anti-b"], queue: ["w10", "w10"] };
  await openScene(page, server, { position: { ...position, players: position.players.with(0, me) }, moves });
  await card(page, "anti-b").click();
  await card(page, "anti-b").click();
  await button(page, "Intercept").click();
  await expect(page.locator(".log")).toContainText("with Anti-missile B");
});

test("a second tap on a secret keeps its country", async ({ page, server }) => {
  await openScene(page, server, scenes.secret);
  await rival(page, "p3").click();
  await card(page, "kill10").click();
  await button(page, "Play it on Crownia").click();
  await expect(page.locator(".log")).toContainText("Crownia loses 10 million.");
});

test("a card looked at in another's turn is not chosen in one's own", async ({ page, server }) => {
  const me = { population: 40, hand: ["w50"], queue: ["w10", "w10"] };
  const table = await openScene(page, server, {
    edition: { extends: "dice", secrets: [] },
    position: { turn: "p2", players: [me, bystander] },
    moves: ["draw w20"],
  });
  await card(page, "w50").click();
  await table.move("p2", "place w20");
  await expect(page.locator(".stage")).toHaveAttribute("data-status", "turn");
  await page.keyboard.press("Escape");
  await expect(raised(page)).toHaveCount(0);
  await expect(briefing(page)).toHaveCount(0);
});

test("the opening cards, one laid and one picked, survive a reload and are not the next seat's", async ({
  page,
  server,
}) => {
  const nine = ["atlas", "polaris", "w10", "w10", "w10", "w20", "prop5", "prop5", "b70"].map((id) => `draw ${id}`);
  const edition = { extends: "dice", deal: [1, 1, 1, 1, 1] };
  const moves = ["deal 25", "deal 25", ...nine, ...nine, "start p1"];
  await startGame(page, server, {
    seats: ["human", "human"],
    record: { format: 1, game: "nuclear-war", edition, players: 2, moves },
  });
  await button(page, "I am Cogovia: show me").click();
  await card(page, "atlas").click();
  await button(page, "Lay it face down").click();
  await expect(page.locator(".prompt")).toContainText("to follow Atlas");
  await card(page, "w20").click();
  await page.reload();
  await button(page, "Someone else wants to look").click();
  await button(page, "I am Owlmark").click();
  await expect(card(page, "w20")).toBeVisible();
  await expect(raised(page)).toHaveCount(0);
  await page.reload();
  await button(page, "I am Cogovia: show me").click();
  await expect(raised(page)).toHaveAttribute("data-card", "w20");
  await button(page, "Lay it face down").click();
  await button(page, "I am Owlmark: show me").click();
  await expect(page.locator(".prompt")).toContainText("Lay your first card");
  await expect(raised(page)).toHaveCount(0);
});

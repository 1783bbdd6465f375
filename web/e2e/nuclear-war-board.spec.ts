import { expect, expectAccessible, locales, nextDecision, phone, startGame, test } from "./harness";
import { briefing, button, card, rival } from "./nuclear-war/parts";
import { expectToFit } from "./nuclear-war/player";
import { openScene, type Scene, scenes } from "./nuclear-war/scenes";

test("the queue is foretold, and a warhead that nothing will carry is warned of", async ({ page, server }) => {
  const { position } = scenes.place;
  const me = { population: 20, hand: ["w10", "w50"], queue: ["prop5", "polaris"] };
  const table = await openScene(page, server, {
    position: { ...position, players: position.players.with(0, me) },
    moves: ["draw atlas"],
  });
  await expect(page.locator(".nw-queue li")).toContainText([/This turn.*On air/, /Next turn.*Stands by/]);
  await card(page, "w50").click();
  await expect(briefing(page)).toContainText("Too heavy for your Polaris");
  await expect(button(page, "Lay it anyway")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(card(page, "w50")).toBeFocused();
  await card(page, "w10").click();
  await expect(briefing(page)).toContainText("In 2 turns it can be fired on your Polaris");
  expect((await table.view()).moves, "choosing a card plays nothing").toBe(1);
});

test("casualties are shown before aiming, and holding fire is asked about", async ({ page, server }) => {
  const table = await openScene(page, server, scenes.aim);
  await expect(briefing(page)).toContainText("Kills 0–15M");
  await button(page, "Hold fire").click();
  await button(page, "Cancel").click();
  await rival(page, "p3").click();
  await button(page, "Launch at Crownia").click();
  await expect(page.locator(".nw-world")).toHaveText("War");
  expect((await table.view()).state).toMatchObject({ attack: { target: "p3", warhead: "w20" } });
});

test("a hint leaves in view the country that it points at", async ({ page, server }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await startGame(page, server, {
    record: { format: 1, game: "nuclear-war", ...scenes.secret },
    seats: ["human", "bot:easy", "bot:easy", "bot:easy"],
  });
  await button(page, "Hint").click();
  await expect(page.locator(".coach-panel")).toBeVisible();
  await page.locator(".nw-rival:has(.nw-hint)").click({ trial: true });
});

test("an anti-missile that cannot stop the attack says why", async ({ page, server }) => {
  await openScene(page, server, scenes.defend);
  await card(page, "anti-p").click();
  await expect(page.locator(".toast")).toContainText("Anti-missile P does not stop Atlas");
  await button(page, "Intercept").click();
  await expect(page.locator(".log")).toContainText("Cogovia shoots down Owlmark’s Atlas with Anti-missile A");
});

test("a shared screen is covered before the target sees their hand", async ({ page, server }) => {
  await openScene(page, server, scenes.aim, ["p1", "p4"]);
  if ((await nextDecision(page)) === "covered") await button(page, "I am Cogovia: show me").click();
  await expect(card(page, "anti-s")).toHaveCount(0);
  await rival(page, "p4").click();
  await button(page, "Launch at Anchoria").click();
  await expect(page.getByRole("heading", { name: "Pass the screen to Anchoria" })).toBeVisible();
  await expect(page.locator(".nw-card")).toHaveCount(0);
  await button(page, "I am Anchoria: show me").click();
  await expect(card(page, "anti-s")).toBeVisible();
  await expect(card(page, "anti-a")).toHaveCount(0);
  await expect(rival(page, "p1")).not.toContainText("43M");
});

test("an edition's own cards are drawn with their names and figures, as text", async ({ page, server }) => {
  const names = { en: "<b>Tsar</b>" };
  const player = { population: 10, hand: ["tsar"], queue: ["atlas", "atlas"] };
  await openScene(page, server, {
    edition: { extends: "dice", warheads: [{ id: "tsar", copies: 30, megatons: 17, kills: 120, names }] },
    position: { turn: "p1", players: [player, player] },
    moves: ["draw prop5"],
  });
  await expect(card(page, "tsar")).toContainText(/<b>Tsar<\/b>.*120M.*17 Mt/);
  await expect(card(page, "tsar").locator(".nw-picture")).toBeVisible();
});

test("a killing blow says why fewer died than the dice table lists", async ({ page, server }) => {
  const striker = { population: 30, queue: ["w50", "prop5"], carrier: "saturn" };
  const bystander = { population: 40, queue: ["w10", "w10"] };
  await openScene(page, server, {
    position: { turn: "p1", players: [striker, { ...bystander, population: 23 }, bystander] },
    moves: ["draw prop5", "place prop5", "target p2", "pass", "roll 6 6"],
  });
  await expect(page.locator(".log")).toContainText("That would kill 30 million, more than Owlmark has.");
  await expect(page.locator(".log")).toContainText("Owlmark loses its last 23 million.");
});

test.describe("with animations", () => {
  test.use({ pace: "slow" });

  test("the loss is not shown until the dice have settled, and the wait can be skipped", async ({ page, server }) => {
    const { position, moves } = scenes.aim;
    const unarmed = { population: 40, hand: [], queue: ["w10", "w10"] };
    await page.clock.install();
    await openScene(page, server, { position: { ...position, players: position.players.with(2, unarmed) }, moves });
    await rival(page, "p3").click();
    await page.clock.pauseAt(Date.now() + 20_000);
    await button(page, "Launch at Crownia").click();
    const diceRolling = async () => {
      await page.clock.runFor(400);
      return page.locator("[data-rolling]").count();
    };
    await expect.poll(diceRolling, { intervals: [50] }).toBe(1);
    await expect(rival(page, "p3")).toContainText("±0");
    await button(page, "Skip").click();
    await expect(page.locator("[data-rolling]")).toHaveCount(0);
  });
});

const screens: [string, object, (keyof typeof scenes)[]][] = [
  ["a desktop", {}, ["place", "hit", "retaliate", "rearm"]],
  ["a phone, in Chinese", { ...phone, locale: locales.zh }, ["secret", "aim", "defend", "dead", "over"]],
];
for (const [screen, options, names] of screens) {
  test.describe(`on ${screen}`, () => {
    test.use(options);
    for (const name of names) {
      test(`the board is accessible: ${name}`, async ({ page, server }) => {
        await openScene(page, server, scenes[name] as Scene);
        if (name === "over") await page.locator(".dialog-head button").click();
        if (name === "place") await card(page, "polaris").click();
        if (name === "aim") await rival(page, "p2").click();
        await expectToFit(page);
        await expectAccessible(page);
      });
    }
  });
}

test("a spectator sees no hand, and the sheets are accessible", async ({ page, server }) => {
  await openScene(page, server, scenes.hit, []);
  await expect(page.locator(".nw-rival")).toHaveCount(4);
  await expect(page.locator(".nw-hand, .nw-queue")).toHaveCount(0);
  await expectAccessible(page);
  await rival(page, "p3").click();
  await expect(page.getByRole("dialog")).toContainText("Lost since−15M");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Dice table").click();
  await expect(page.getByRole("dialog").locator("[aria-current]")).toContainText("+10M");
  await expectAccessible(page);
});

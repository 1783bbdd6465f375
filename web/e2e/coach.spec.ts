// The coach's screens, by touch on a phone.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { coachPanel, expectState, walkDebrief } from "./coach-player";
import { action, finger } from "./county-town-hands";
import {
  expect,
  expectAccessible,
  movesShown,
  nextDecision,
  phone,
  type Schemas,
  type Seated,
  type Server,
  startGame,
  test,
} from "./harness";
import { button, cardGame } from "./harness/tables";
import { decide, resign, startStep, tableShown, tokenAt } from "./ladder-player";
import { card, rival } from "./nuclear-war/parts";
import { openScene, scenes } from "./nuclear-war/scenes";

test.use({ ...phone, coaching: true });

async function shoot(page: Page, name: string) {
  const folder = process.env.E2E_SHOTS;
  if (folder) await page.screenshot({ path: `${folder}/coach ${name}.png`, animations: "disabled" });
}

async function played(server: Server, { id, tokens }: Seated): Promise<(string | undefined)[]> {
  const { steps } = await server.call<Schemas["History"]>(
    `/api/tables/${id}/history?brief=true`,
    undefined,
    Object.values(tokens)[0],
  );
  return steps.map(({ move }) => move);
}

test.describe("County Town", () => {
  test("a plan is followed by a step, by hand and whole, and only one set of buttons offers a move", async ({
    page,
    server,
  }) => {
    const hand = finger(page);
    await page.goto("/");
    const table = await startStep(page, hand, "Storm the gate");
    const answer = page.waitForResponse(/\/hint$/);
    await button(page, "Hint").tap();
    const { aim, steps }: Schemas["Hint"] = await (await answer).json();
    await expect(coachPanel(page).locator(".coach-lead")).toHaveText(/\w+ .*\./);
    expect(aim).toBeTruthy();
    await expect(action(page, "end_move")).toBeHidden();
    const [panel, board] = [await coachPanel(page).boundingBox(), await page.locator(".stage-board").boundingBox()];
    expect((panel?.y ?? 0) + (panel?.height ?? Number.NaN)).toBeLessThanOrEqual(board?.y ?? 0);
    await shoot(page, "hint");
    await expectAccessible(page);
    await button(page, "All steps").tap();
    await expect(page.locator(".coach-steps").first().locator("li")).toHaveCount(steps.length);
    await shoot(page, "steps");
    await page.goBack();

    const first = steps[0]?.moves ?? [];
    await button(page, "Do it").tap();
    await nextDecision(page, first.length - 1);
    const [, unit = "", goal = ""] = steps[1]?.moves[0]?.split(" ") ?? [];
    await expect(coachPanel(page).locator(".coach-step")).toContainText(/Move/);
    const token = await tokenAt(page, table);
    const view = () =>
      server.call<Schemas["View"] & { state: { units: Record<string, string> } }>(
        `/api/tables/${table}`,
        undefined,
        token,
      );
    await hand.choose((await view()).state.units[unit] ?? "");
    await expect(button(page, "Do it")).toHaveCount(0);
    await expect(action(page, "end_move")).toBeVisible();
    await shoot(page, "by hand");

    await button(page, "Back to the hint").tap();
    await button(page, "Whole plan").tap();
    await nextDecision(page, steps.flatMap(({ moves }) => moves).length - 1);
    expect((await view()).state.units[unit]).toBe(goal);
    await expect(coachPanel(page).locator(".coach-step")).toContainText("Attack");
    await shoot(page, "attack");
    await button(page, "Undo").tap();
    await expect(page.locator(".stage")).toHaveAttribute("data-moves", String(first.length));
    await button(page, "Close the hint").tap();
    await expect(action(page, "end_move")).toBeVisible();
  });

  const lastChance = {
    format: 1,
    game: "county-town",
    position: {
      turn: 6,
      phase: "china-combat",
      units: { bn1: "TW", bn2: "TW", bn3: "TE", gun: "TE", raiders: "TC", relief1: "B3" },
      disrupted: ["raiders"],
    },
  };

  test("a warning takes the place of the board's question, is given once, and can be mended", async ({
    page,
    server,
  }) => {
    const table = await startGame(page, server, { record: lastChance, seats: ["human", "bot:novice"] });
    await action(page, "end_turn").tap();
    await expect(coachPanel(page)).toContainText("You can still attack");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await shoot(page, "warning");
    await expectAccessible(page);
    await button(page, "Go back").tap();
    await action(page, "end_turn").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).tap();
    expect(await played(server, table)).toEqual([]);

    await page.reload();
    await action(page, "end_turn").tap();
    await button(page, "Mend it").tap();
    await expect.poll(async () => (await played(server, table))[0]).toMatch(/^attack TC/);
  });

  test("a lost scenario is told once, goes back to where it turned, and is looked back on", async ({ page }) => {
    const hand = finger(page);
    await page.goto("/");
    const lost = await startStep(page, hand, "Storm the gate");
    const banner = page.locator(".coach-lost");
    // The besiegers never march.
    while ((await nextDecision(page)) !== "over") {
      const before = await movesShown(page);
      const ending = page.locator("[data-action^=end_]");
      await ending.tap();
      const agree = page.locator("dialog:not(.wide) .primary").or(button(page, "End anyway"));
      await expect.poll(async () => (await agree.isVisible()) || (await movesShown(page)) > before).toBe(true);
      if (await agree.isVisible()) await agree.tap();
      await nextDecision(page, before);
      await shoot(page, `idle ${before}`);
    }
    await shoot(page, "end");
    await page.getByRole("link", { name: "Why did I lose?" }).tap();
    await expectState(page, "overview");
    await shoot(page, "overview");
    await button(page, /^See the/).tap();
    await expectState(page, "played");
    await page.reload();
    await expect(coachPanel(page)).toContainText("You played: End");
    await shoot(page, "played");
    await expectAccessible(page);
    await button(page, "Try again").tap();
    await expectState(page, "trying");
    await shoot(page, "trying");
    await action(page, "end_move").tap();
    await expect(coachPanel(page)).toContainText("no better than in the game");
    await shoot(page, "refused");
    await button(page, "Better move").tap();
    await expect(page.locator(".ct-plan-step").first()).toBeAttached();
    await shoot(page, "better");
    await button(page, "Summary").tap();
    await walkDebrief(page, hand);
    await shoot(page, "done");
    await button(page, "Go back to where it turned").tap();
    expect(await tableShown(page)).not.toBe(lost);
    await expect(button(page, "Briefing")).toBeVisible();
  });
});

test.describe("Nuclear War", () => {
  const me = { population: 30, hand: ["anti-p", "w10", "prop10"], queue: ["w10", "atlas"] };
  const other = { population: 30, hand: ["w10", "atlas", "prop5"], queue: ["polaris", "w10"] };
  const setup = { record: cardGame([me, other]), seats: ["human", "bot:easy"] };
  async function lay(page: Page, id: string) {
    await card(page, id).tap();
    await button(page, /^Lay it/).tap();
  }

  test("a hint marks its country, and the board's own choice has no button meanwhile", async ({ page, server }) => {
    const table = await openScene(page, server, scenes.aim);
    await rival(page, "p4").tap();
    await button(page, "Hint").tap();
    await expect(page.locator(".nw-rival .nw-hint")).toBeInViewport();
    await expect(page.locator("[data-confirm]")).toBeHidden();
    await shoot(page, "cards hint");
    const target = await page.locator(".nw-rival:has(.nw-hint)").getAttribute("data-seat");
    await button(page, "Do it").tap();
    await expect.poll(() => played(server, table)).toContain(`target ${target}`);
  });

  test("a warning is overruled, or switched off until the menu brings it back", async ({ page, server }) => {
    const table = await startGame(page, server, setup);
    await lay(page, "anti-p");
    await expect(coachPanel(page)).toContainText("works only from your hand");
    await shoot(page, "cards warning");
    await button(page, "No more warnings").tap();
    await expect(button(page, "Lay it anyway")).toBeVisible();
    await page.reload();
    await button(page, "Menu").tap();
    await page.getByLabel("Warnings from the coach").check();
    await page.goBack();
    await button(page, "Lay it")
      .or(button(page, /^Lay it(?! anyway)/))
      .tap();
    expect(await played(server, table)).not.toContain("place anti-p");
    await button(page, "Play it anyway").tap();
    await expect.poll(() => played(server, table)).toContain("place anti-p");
  });

  for (const trouble of ["fails", "never answers", "is cut short by a reload"]) {
    test(`a move is made when the call for warnings ${trouble}`, async ({ page, server }) => {
      const table = await startGame(page, server, setup);
      await page.route(/\/warnings/, (route) => (trouble === "fails" ? route.abort() : undefined));
      const asked = page.waitForRequest(/\/warnings/);
      await lay(page, "anti-p");
      await asked;
      if (trouble.includes("reload")) await page.reload();
      await expect.poll(() => played(server, table)).toContain("place anti-p");
    });
  }

  test("a record's mistake is tried again until the answer is good, and a clean game says so", async ({
    page,
    server,
  }) => {
    const victim = { population: 3, hand: ["anti-a", "w10"], queue: ["w20", "prop5"], carrier: "atlas" };
    const striker = { population: 3, hand: ["prop5", "w10"], queue: ["w20", "prop5"], carrier: "atlas" };
    const moves = ["draw prop5", "place w10", "target p1", "pass", "roll 3 4"];
    const record = {
      format: 1,
      game: "nuclear-war",
      position: { turn: "p2", war: true, players: [victim, striker] },
      moves,
    };
    await page.goto("/review");
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(record)) });
    await button(page, "Chances").tap();
    await shoot(page, "chances");
    await page.getByRole("link", { name: "Your decisions, with the coach" }).tap();
    await button(page, "See the decision").tap();
    await expectState(page, "played");
    await shoot(page, "cards played");
    await button(page, "Better move").tap();
    await expect(card(page, "anti-a")).toHaveAttribute("data-pointed");
    await shoot(page, "cards better");
    await button(page, "Try again").tap();
    await button(page, "Intercept").tap();
    await expectState(page, "accepted");
    await shoot(page, "cards accepted");

    await page.goto(`${new URL(page.url()).pathname}?as=p2`);
    await expect(coachPanel(page)).toContainText("No single decision clearly cost you.");
    await shoot(page, "clean");
  });
});

// The coach's screens, by touch on a phone.
import type { Page } from "@playwright/test";
import type { State } from "../src/api/games/county-town";
import { coachPanel, expectState, lostBanner, standStill, walkDebrief } from "./coach-player";
import { action, finger } from "./county-town-hands";
import {
  addressOf,
  expect,
  expectAccessible,
  makeTable,
  movesShown,
  nextDecision,
  phone,
  type Schemas,
  type Seated,
  type Server,
  sitAt,
  startGame,
  test,
} from "./harness";
import { button, cardGame, playOut } from "./harness/tables";
import { startStep, tableShown, tokenAt } from "./ladder-player";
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

/** The names of the calls to the coach that a page makes from now on. */
function coachCalls(page: Page): string[] {
  const names: string[] = [];
  page.on("request", (request) => names.push(...(request.url().match(/(?<=\/)(hint|warnings|standing)$/g) ?? [])));
  return names;
}

test.describe("County Town", () => {
  test("a plan is followed by a step, by hand and whole, and only one set of buttons offers a move", {
    tag: "@calls",
  }, async ({ page, server }) => {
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

  test("a lost scenario is looked back on, tried again, and played on from where it turned", async ({ page }) => {
    const hand = finger(page);
    await page.goto("/");
    const lost = await startStep(page, hand, "Storm the gate");
    while ((await nextDecision(page)) !== "over") await standStill(page, hand);
    await shoot(page, "end");
    await page.getByRole("link", { name: "Why did I lose?" }).tap();
    await expectState(page, "overview");
    await expect(coachPanel(page)).toContainText("Chances assume strong play on both sides");
    await shoot(page, "overview");
    await button(page, /^See the/).tap();
    await expectState(page, "played");
    await page.reload();
    await expect(coachPanel(page)).toContainText(/You played: End.*Between strong players this wins 0%/);
    await shoot(page, "played");
    await expectAccessible(page);
    await button(page, "Try again").tap();
    await expectState(page, "trying");
    await shoot(page, "trying");
    await action(page, "end_turn").tap();
    await page.getByRole("dialog").locator(".primary").tap();
    await expect(coachPanel(page)).toContainText("no better than in the game");
    await shoot(page, "refused");
    await button(page, "Better move").tap();
    await expect(page.locator(".ct-plan-step").first()).toBeAttached();
    await shoot(page, "better");
    await button(page, "Try again").tap();
    await expectState(page, "trying");
    await hand.choose("TW");
    await action(page, "fight").tap();
    await expectState(page, "accepted");
    await expect(coachPanel(page)).toContainText("Between strong players");
    await shoot(page, "accepted");
    await button(page, "Summary").tap();
    await walkDebrief(page, hand);
    await shoot(page, "done");
    await button(page, "Go back to where it turned").tap();
    expect(await tableShown(page)).not.toBe(lost);
    await expect(button(page, "Briefing")).toBeVisible();
  });

  test("a full game is called lost when its first march is wasted, once, and goes back to where it turned", {
    tag: "@calls",
  }, async ({ page, server }) => {
    const hand = finger(page);
    const table = await startGame(page, server, { game: "county-town", seats: ["human", "bot:novice"] });
    const position = async () => (await table.view()).state as State;
    /** Stands still until a phase, and returns what the page then learns of its game. */
    async function standUntil(turn: number, phase: State["phase"]): Promise<Schemas["SeatStanding"]> {
      const answers: Promise<Schemas["SeatStanding"]>[] = [];
      page.on("response", (answer) => answer.url().endsWith("/standing") && answers.push(answer.json()));
      await nextDecision(page);
      for (let now = await position(); now.turn < turn || now.phase !== phase; now = await position()) {
        await standStill(page, hand);
      }
      const { version } = await table.view();
      await expect.poll(async () => (await answers.at(-1))?.version).toBe(version);
      return answers.at(-1) as Promise<Schemas["SeatStanding"]>;
    }
    expect((await standUntil(1, "china-move")).lost).toBe(false);
    await expect(lostBanner(page)).toHaveCount(0);
    const [fair, movesThen] = [await position(), await movesShown(page)];

    expect((await standUntil(1, "china-combat")).lost).toBe(true);
    await expect(lostBanner(page)).toContainText(/very hard to save.*It turned here: Turn 1, movement\./);
    await shoot(page, "lost");
    await expectAccessible(page);
    await button(page, "Go back to where it turned").tap();
    await expect.poll(() => tableShown(page)).not.toBe(table.id);
    await expectState(page, "hint");
    await shoot(page, "turned");
    await button(page, "Close the hint").tap();
    await expect(action(page, "end_move")).toBeVisible();
    expect(await movesShown(page)).toBe(movesThen);
    const again = await server.call<Schemas["View"]>(`/api/tables/${await tableShown(page)}?rich=true`);
    expect(again.state).toEqual(fair);
    expect(again.table?.seats).toMatchObject([{ kind: "human" }, { bot: "novice" }]);
    await expect(lostBanner(page)).toHaveCount(0);

    const asked = coachCalls(page);
    await page.goBack();
    await expect(action(page, "end_turn")).toBeVisible();
    await standStill(page, hand);
    expect(asked).not.toContain("standing");
    await expect(lostBanner(page)).toHaveCount(0);
  });

  test("between people, the coach is silent until both agree", { tag: "@server" }, async ({
    page,
    server,
    visitor,
  }) => {
    const position = { ...lastChance.position, units: { ...lastChance.position.units, ija1: "TSE" } };
    const record = { ...lastChance, position: { ...position, phase: "china-move" } };
    const table = await makeTable(server, { record, seats: ["human", "human"] });
    await server.call(`/api/tables/${table.id}/preferences`, { hints: false }, table.tokens.japan, "PUT");
    const asked = coachCalls(page);
    await sitAt(page, table, ["china"]);
    await button(page, "Menu").tap();
    await page.getByLabel("Warnings from the coach").check();
    await expect(page.getByText("They come only once everyone agrees to hints.")).toBeVisible();
    await page.goBack();
    await button(page, "Hint").tap();
    await expect(page.getByRole("dialog")).toContainText("Not yet agreed: Japan");
    await page.goBack();
    await standStill(page, finger(page));
    await action(page, "end_turn").tap();
    await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).tap();
    expect(asked).toEqual([]);
    for (const call of ["warnings", "standing", "debrief"]) {
      await expect(server.call(`/api/tables/${table.id}/${call}`, undefined, table.tokens.china)).rejects.toThrow(
        /: 403 /,
      );
    }

    const other = await visitor(phone);
    await sitAt(other, table, ["japan"]);
    await button(other, "Agree").tap();
    await button(page, "Play on").tap();
    await expect(lostBanner(page)).toHaveCount(0);
    await button(page, "Hint").tap();
    await expect(coachPanel(page)).toHaveAttribute("data-kind", "hint");
    await expect(other.locator(".coach-panel, .coach-lost")).toHaveCount(0);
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
    await expect(coachPanel(page)).toHaveCount(0);
    await page.reload();
    await button(page, "Menu").tap();
    await expect(page.getByLabel("Warnings from the coach")).not.toBeChecked();
    await page.getByLabel("Warnings from the coach").check();
    await page.goBack();
    await button(page, "Lay it face down").tap();
    await expectState(page, "warning");
    expect(await played(server, table)).not.toContain("place anti-p");
    await button(page, "Play it anyway").tap();
    await expect.poll(() => played(server, table)).toContain("place anti-p");
  });

  test("a game that is as good as lost offers the way back only after its end", async ({ page, server }) => {
    const victim = { population: 13, hand: ["prop5", "prop5"], queue: ["prop5", "prop5"] };
    const striker = { population: 90, hand: ["w20", "atlas"], queue: ["w50", "atlas"], carrier: "saturn" };
    const strike = ["draw w10", "place w20", "target p1", "pass", "roll 3 4"];
    // The coach goes by what the victim can see, so the next carrier has to be face up.
    const rearm = ["draw prop10", "place prop10", "draw w10", "place w10"];
    const record = {
      format: 1,
      game: "nuclear-war",
      position: { turn: "p1", war: true, players: [victim, striker] },
      moves: ["draw prop10", "place prop5", ...strike, ...rearm, "draw prop10"],
    };
    const table = await startGame(page, server, { record, seats: ["human", "bot:easy"] });
    await expect(lostBanner(page)).toContainText(/very hard to save.*Afterwards the coach can show you/);
    await expect(lostBanner(page).getByRole("button")).toHaveText(["Play on"]);
    await shoot(page, "cards lost");

    await playOut(server, table);
    await page.getByRole("link", { name: "Why did I lose?" }).tap();
    await expectState(page, "overview");
    await shoot(page, "cards overview");
    await button(page, "Go back to where it turned").tap();
    expect(await tableShown(page)).not.toBe(table.id);
    expect(await nextDecision(page)).toBe("turn");
    expect(await movesShown(page)).toBe(1);
  });

  for (const trouble of ["fails", "never answers", "is cut short by a reload"]) {
    test(`a move is made when the call for warnings ${trouble}`, { tag: "@calls" }, async ({ page, server }) => {
      const table = await startGame(page, server, setup);
      await page.route(/\/warnings/, (route) => (trouble === "fails" ? route.abort() : undefined));
      const asked = page.waitForRequest(/\/warnings/);
      await lay(page, "anti-p");
      await asked;
      if (trouble.includes("reload")) await page.reload();
      await expect.poll(() => played(server, table)).toContain("place anti-p");
    });
  }

  test("a record's mistake is tried again until the answer is good, and a clean game says so", async ({ page }) => {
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

    await page.goto(`${addressOf(page).pathname}?as=p2`);
    await expect(coachPanel(page)).toContainText("No single decision clearly cost you.");
    await shoot(page, "clean");
  });
});

import { expect, makeTable, nextDecision, type Schemas, sitAt, startGame, test, urlOf } from "./harness";
import { button, cardGame, followHint, fromMenu, playOut, thirdSeatOut } from "./harness/tables";

test("a shared screen is covered between players, and after a reload", async ({ page, server }) => {
  const table = await startGame(page, server, { record: cardGame(), seats: ["human", "human"] });
  const stage = page.locator(".stage");
  await button(page, /show me$/).click();
  await expect(stage).toHaveAttribute("data-seat", "p1");
  await table.move("p1", "place w10");
  await expect(button(page, /show me$/)).toBeVisible();
  await expect(stage).toHaveCount(0);
  await button(page, /show me$/).click();
  await expect(stage).toHaveAttribute("data-seat", "p2");
  await page.reload();
  expect(await nextDecision(page)).toBe("covered");
});

test("with nothing to hide, a shared screen changes sides by itself, and undo reaches back", async ({
  page,
  server,
}) => {
  const position = { phase: "china-combat", units: { gun: "F11", raiders: "TC" } };
  const table = await startGame(page, server, {
    record: { format: 1, game: "county-town", position },
    seats: ["human", "human"],
  });
  await table.move("china", "end");
  await expect(page.locator(".stage")).toHaveAttribute("data-seat", "japan");
  await button(page, "Undo").click();
  await expect(page.locator(".stage")).toHaveAttribute("data-seat", "china");
});

test("a move is logged and announced, and the prompt leads to its rule", async ({ page, server }) => {
  await startGame(page, server, { game: "county-town", seats: ["human", "bot:easy"] });
  await followHint(page);
  await nextDecision(page, 12);
  await expect(page.locator(".announcer")).toContainText(await page.locator(".log li").last().innerText());
  const link = page.locator(".stage-bar .rule-link");
  await expect(link, "a bare C4 would read as a hex").toHaveText("Rule");
  await link.click();
  await expect(page.getByRole("dialog", { name: "Manual" }).locator("#C4 h2")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(link).toBeFocused();
});

test("the log follows the game until its reader scrolls up", async ({ page, server }) => {
  await page.setViewportSize({ width: 1280, height: 400 });
  await startGame(page, server, { game: "county-town", seats: ["human", "bot:easy"] });
  const log = page.getByRole("region", { name: "Log" });
  // A burst of lines that arrives before the browser reports the log's own scrolling.
  await log.evaluate((box) => {
    box.querySelector("ol")?.style.setProperty("padding-top", "1000px");
    box.dispatchEvent(new Event("scroll"));
  });
  await followHint(page);
  await nextDecision(page, 12);
  await expect(log.getByRole("listitem").last()).toBeInViewport();

  await log.evaluate(async (box) => {
    await new Promise(requestAnimationFrame);
    box.scrollTo(0, 0);
    box.dispatchEvent(new Event("scroll"));
  });
  await followHint(page);
  await nextDecision(page, 13);
  await expect(log.getByRole("listitem").last()).not.toBeInViewport();
});

test("always passing is kept with the seat", async ({ page, server }) => {
  const table = await startGame(page, server, { record: cardGame(), seats: ["human", "bot:easy"] });
  await button(page, "Menu").click();
  await page.getByRole("checkbox", { name: /pass/i }).click();
  await expect.poll(async () => (await table.view()).preferences?.always_pass).toBe(true);
});

test("the end screen notices a seal that is not the one first seen", async ({ page, server }) => {
  const table = await startGame(page, server, { record: cardGame(), seats: ["human", "bot:easy"] });
  await page.evaluate(() => {
    localStorage["sandtable.tables"] = localStorage["sandtable.tables"].replace(/"commitment":"/, "$&00");
  });
  await playOut(server, table);
  await page.reload();
  await expect(page.getByText("The dice do not check out")).toBeVisible();
  await expect(page.locator(".dice-check li.failed")).toHaveText(
    "The seal is not the one that this browser first saw.",
  );
});

test.describe("at a slow pace", () => {
  test.use({ pace: "slow" });

  test("a returning player is shown what they missed, and can skip it", async ({ page, server }) => {
    const table = await startGame(page, server, { game: "county-town", seats: ["human", "bot:easy"] });
    await fromMenu(page, "Home");
    await playOut(server, table);
    await page.locator(".your-game a").click();
    await expect(page.locator(".banner")).toHaveText("Since you last looked");
    await expect(page.locator(".stage")).toHaveAttribute("data-status", "playback");
    await button(page, "Skip").click();
    await expect(page.locator(".end-reason")).toBeVisible();
    await expect(page.locator(".stage")).toHaveAttribute("data-moves", String((await table.view()).moves));
  });

  test("a player who is out skips to the end, or starts again", async ({ page, server }) => {
    const setup = { record: thirdSeatOut, seats: ["bot:easy", "bot:easy", "human"] };
    const { id, invite } = await server.call<Schemas["Invitation"]>("/api/tables", setup);
    await page.goto(urlOf(`/t/${id}#invite=${invite}`));
    await button(page, "Sit here").click();
    await button(page, "Skip to the end").click();
    await expect(page.locator(".end-reason")).toBeVisible({ timeout: 120_000 });

    const table = await makeTable(server, { record: thirdSeatOut, seats: ["human", "bot:easy", "human"] });
    await sitAt(page, table, ["p3"]);
    await button(page, "Start again").click();
    await expect(page).not.toHaveURL(new RegExp(table.id));
    await expect(page.locator(".players li")).toHaveText([/Normal/, /Easy/, /you/]);
  });
});

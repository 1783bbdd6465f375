import { finger, keyboard } from "./county-town-hands";
import { expect, expectAccessible, hrefOf, movesShown, phone, type Schemas, test } from "./harness";
import { delayCalls } from "./harness/delay";
import { makeChoice, panelOf, prepareChoice, solvePuzzle } from "./puzzles-player";

const list = "/puzzles/county-town";
/** The east gate must fall first, to cut off the south-east. */
const cutOff = `${list}/3-1073c`;
const tooSoon = ["attack TSE new1", "join hq", "fight"];
const opening = ["attack TE kmt321", "fight"];

test.describe("on a phone", () => {
  test.use(phone);

  test("a wrong answer is priced and tried again, and the right one outlives a reload", async ({ page }) => {
    const [hand, panel] = [finger(page), panelOf(page)];
    await page.goto(list);
    await expect(page.getByText(/^0 of \d+ solved$/)).toBeVisible();
    await expectAccessible(page);
    await page.locator(`.puzzle-list a[href="${hrefOf(cutOff)}"]`).tap();
    await expect(panel).toContainText("clear the town. The best play wins 83% of the time.");

    await makeChoice(page, hand, tooSoon);
    await expect(panel).toContainText(/from 83% to 69%. Too soon: Relief 1 could retreat to .*east gate/i);
    expect(await movesShown(page)).toBe(0);
    await expectAccessible(page);
    await panel.getByRole("button", { name: "Try again" }).tap();
    await expect(panel).toHaveAttribute("data-kind", "task");

    await makeChoice(page, hand, opening);
    await expect(panel).toHaveAttribute("data-kind", "right");
    await page.reload();
    await solvePuzzle(page, hand, opening);
    await expect(panel).toContainText("Solved! Your plan wins 83% of the time, an all-out attack 69%.");

    await panel.getByRole("link", { name: "Next puzzle" }).tap();
    await expect(panel).toContainText("Puzzle 1:");
    await page.getByRole("link", { name: "All puzzles" }).tap();
    await page.reload();
    await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible();
    await expect(page.locator("[data-outcome=solved]")).toHaveAttribute("href", hrefOf(cutOff));
  });

  test("the answer can be shown, which counts as solved only once it is found alone", async ({ page }) => {
    const panel = panelOf(page);
    await page.goto(`${list}/4-12865c`);
    for (let kind = ""; kind !== "solved"; kind = (await panel.getAttribute("data-kind")) ?? "") {
      await page.getByRole("button", { name: "Show answer" }).tap();
      await panel.getByRole("button", { name: "Play it" }).tap();
      await expect(panel).toHaveAttribute("data-kind", /right|solved/);
    }
    await page.getByRole("link", { name: "All puzzles" }).tap();
    await expect(page.getByText(/^0 of \d+ solved$/)).toBeVisible();
    await page.locator("[data-outcome=shown]").tap();
    await page.getByRole("button", { name: "Start over" }).tap();
    await solvePuzzle(page, finger(page));
    await page.goBack();
    await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible();
  });

  test("a cut network loses nothing, and nor does spoilt storage stop a puzzle", { tag: "@server" }, async ({
    page,
    context,
  }) => {
    await page.goto(list);
    await page.evaluate(() => {
      localStorage["sandtable.puzzle-attempt"] = JSON.stringify({ puzzle: "county-town/3-1073c", moves: ["fly", 7] });
    });
    await page.goto(cutOff);
    const fight = await prepareChoice(page, finger(page), opening);
    await context.setOffline(true);
    await fight.tap();
    await expect(page.locator(".toast-refusal")).toBeVisible({ timeout: 15_000 });
    await context.setOffline(false);
    await fight.tap();
    await expect(panelOf(page)).toHaveAttribute("data-kind", "right");
  });

  test("a refusal that comes late is not told in the next puzzle", { tag: "@calls" }, async ({ page }) => {
    await page.goto(cutOff);
    const fight = await prepareChoice(page, finger(page), opening);
    const why = { key: "new", text: "This comes too late." };
    const slow = await delayCalls(page, /1073c\/grade$/, { status: 422, json: { status: 422, detail: "no", why } });
    await fight.tap();
    await page.getByRole("link", { name: "All puzzles" }).tap();
    await page.locator(".puzzle-list a").first().tap();
    await expect(panelOf(page)).toContainText("Puzzle 1:");
    const refused = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/grade"));
    slow.release();
    await refused;
    await page.getByRole("button", { name: "Show answer" }).tap();
    await expect(panelOf(page)).toHaveAttribute("data-kind", "answer");
    // What a screen reader was told stays in the page.
    await expect(page.locator("body")).not.toContainText(why.text);
  });

  test.describe("with double taps", () => {
    test.use({ doubleClicks: true, pace: "fast" });

    test("one choice is sent", { tag: "@calls" }, async ({ page }) => {
      const sent: string[][] = [];
      await page.goto(cutOff);
      const box = await (await prepareChoice(page, finger(page), opening)).boundingBox();
      if (!box) throw new Error("there is no button to attack with");
      page.on("request", (request) => request.url().endsWith("/grade") && sent.push(request.postDataJSON().moves));
      // Taps come a fixed time apart, however slow the machine.
      const touch = await page.context().newCDPSession(page);
      const start = Date.now() / 1000 + 1;
      for (const timestamp of [start, start + 0.2]) {
        const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
        await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
        await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
        // The second lands on whatever the first has brought up.
        await expect(panelOf(page)).toHaveAttribute("data-kind", "right");
      }
      await page.reload();
      await expect(panelOf(page)).toHaveAttribute("data-kind", "right");
      expect(sent).toEqual([opening, opening]);
    });
  });
});

test("the puzzle of the day goes by the player's date, and is solved by keyboard", async ({ visitor, server }) => {
  for (const [timezoneId, date] of [
    ["America/Los_Angeles", "2027-02-28"],
    ["Asia/Tokyo", "2027-03-01"],
  ]) {
    const page = await visitor({ timezoneId });
    await page.clock.setFixedTime("2027-02-28T20:00:00Z");
    await page.goto(list);
    const { daily } = await server.call<Schemas["PuzzleList"]>(`/api/games/county-town/puzzles?date=${date}`);
    await expect(page.locator(".puzzle-daily a")).toHaveAttribute("href", hrefOf(`${list}/${daily}`));
    if (timezoneId !== "Asia/Tokyo") continue;
    await page.locator(".puzzle-daily a").press("Enter");
    await solvePuzzle(page, keyboard(page));
    await expect(page.getByRole("link", { name: "Next puzzle" })).toBeFocused();
  }
});

test("there is no page for a puzzle that does not exist", async ({ page }) => {
  for (const path of [`${list}/none`, "/puzzles/nuclear-war"]) {
    await page.goto(path);
    await expect(page.locator(".dead-end")).toBeVisible();
  }
});

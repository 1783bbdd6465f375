// A newcomer's whole path, by touch, with no address typed but the first.
import { coachPanel, expectState, standStill, walkDebrief } from "./coach-player";
import { finger } from "./county-town-hands";
import { expect, nextDecision, phone, test } from "./harness";
import { editReport, makeReport, passage, saveReport } from "./harness/report";
import { homeAtRest } from "./harness/tables";
import { nextStep, startStep, stormTheGate } from "./ladder-player";
import { solvePuzzle } from "./puzzles-player";

test.use({ ...phone, coaching: true });

test("an empty phone wins a scenario, loses a game, is coached, solves a puzzle and saves a report", async ({
  page,
  server,
}) => {
  const hand = finger(page);
  const follow = (name: string | RegExp) => page.getByRole("link", { name }).first().tap();
  await page.goto("/");

  await test.step("the first scenario", async () => {
    await startStep(page, hand, "Storm the gate");
    await stormTheGate(page, hand, server);
    await page.getByRole("dialog", { name: "You win" }).getByRole("link", { name: "Home" }).tap();
    await expect(nextStep(page)).toContainText("Scenario 2 of 5");
  });

  await test.step("a lost game", async () => {
    await startStep(page, hand, "Your first full game");
    while ((await nextDecision(page)) !== "over") await standStill(page, hand);
    await expect(page.getByRole("dialog", { name: "Victory for Japan" })).toBeVisible();
  });

  await test.step("its coaching", async () => {
    await follow("Why did I lose?");
    await expect(coachPanel(page)).toContainText("Your costliest decision");
    await walkDebrief(page, hand);
    await expectState(page, "done");
    await expect(coachPanel(page)).toContainText("It turned here: Turn 1, movement.");
    await follow("Table");
    await page.getByRole("dialog").getByRole("link", { name: "Home" }).tap();
  });

  await test.step("a puzzle", async () => {
    await homeAtRest(page, 1);
    await follow(/puzzle/i);
    await page.locator(".puzzle-list a").first().tap();
    await solvePuzzle(page, hand);
    await follow("All puzzles");
    await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible();
  });

  await test.step("a saved report", async () => {
    await follow("Sandtable");
    await homeAtRest(page, 1);
    await page.locator(".your-game").getByRole("link").tap();
    await makeReport(page);
    await editReport(page, { title: "Next time I march" });
    const saved = await saveReport(page);
    await expect(passage(saved, "title")).toHaveText("Next time I march");
    await expect(passage(saved, "turn6")).toBeVisible();
  });
});

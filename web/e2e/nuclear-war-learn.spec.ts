import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, expectAccessible, locales, nextDecision, phone, test, urlOf } from "./harness";

const held = (id: string) => `.nw-held[data-card=${id}]`;
const rival = (seat: string) => `.nw-rival[data-seat=${seat}]`;
const confirm = "[data-confirm]";
const read: string[] = [];
const answer = (number: number) => [`.quiz button:nth-child(${number})`];

/** What a learner presses at each step of each lesson. */
const lessons: Record<string, string[][]> = {
  queue: [read, read, [held("prop5"), confirm], [confirm], read],
  launch: [read, [held("polaris"), confirm], [held("w10"), confirm], [confirm], read, answer(3)],
  intercept: [[confirm], read],
  secrets: [[rival("p3"), confirm], [confirm], read],
  bomber: [read, [held("w10"), confirm], [rival("p2"), confirm], read],
  retaliation: [["[data-move=pass]"], ["[data-move=fire]"], ["[data-move=fire]"], answer(2)],
};

test.describe("on a phone, in Japanese", () => {
  test.use({ ...phone, locale: locales.ja });

  test("the whole tutorial is played on the board", async ({ page }) => {
    await page.goto("/learn/nuclear-war/queue");
    for (const [lesson, steps] of Object.entries(lessons)) {
      await expect(page).toHaveURL(new RegExp(`/${lesson}$`));
      for (const [index, presses] of steps.entries()) {
        const coach = page.locator(`.coach[data-step="${index}"]`);
        await expect(coach).not.toContainText("lesson.");
        const task = (await coach.getAttribute("data-kind")) === "task";
        if (task) await nextDecision(page);
        if (lesson === "queue" && index === 1) await expectAccessible(page);
        for (const selector of presses) await page.locator(selector).first().tap();
        if (!task) await coach.locator(".primary").tap();
      }
      await page.locator(".coach[data-kind=finished] .primary").tap();
    }
    await expect(page).toHaveURL(/\/new\/nuclear-war/);
  });
});

test("the manual has every rule, says where each comes from, and is accessible", async ({ page }) => {
  await page.goto(urlOf("/manual/nuclear-war#N6"));
  await expect(page.locator("#N6")).toBeInViewport();
  for (let rule = 1; rule <= 9; rule++) await expect(page.locator(`#N${rule}`)).toBeVisible();
  const table = page.getByText("We could not find the Japanese edition’s printed dice table");
  await expect(table.locator(".source-reconstructed")).toHaveText("Reconstructed");
  await expect(page.locator(".nw-gallery .nw-card")).toHaveCount(26);
  await expect(page.getByRole("main")).not.toContainText(/manual\.\w/);
  await expectAccessible(page);
});

test("every rule that a refusal, a prompt, a hint or a lesson cites is numbered in the manual", async ({ page }) => {
  const folders = ["games/nuclearwar", "bot/nuclearwar", "web/src/games/nuclear-war"];
  const sources = folders.flatMap((folder) => {
    const path = join(import.meta.dirname, "../..", folder);
    const names = readdirSync(path, { recursive: true, encoding: "utf8" });
    return names.filter((name) => /\.(go|ts)$/.test(name)).map((name) => readFileSync(join(path, name), "utf8"));
  });
  const cited = new Set(sources.join().match(/(?<=")N\d[\d.]*(?=")/g));
  expect(cited).toContain("N6");
  await page.goto("/manual/nuclear-war");
  const numbers = page.locator(".manual-text .rule-number");
  await expect(numbers.first()).toBeVisible();
  expect(await numbers.allTextContents()).toEqual(expect.arrayContaining([...cited]));
});

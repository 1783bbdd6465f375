// County Town's tutorial and manual.
import { action, finger, type Hand } from "./county-town-hands";
import { expect, expectAccessible, locales, phone, test } from "./harness";

/** What a learner does at each step of each lesson: spaces to tap, buttons to press, or a quiz's answer. */
const READ = "";
const lessons: Record<string, string[]> = {
  goal: [READ, READ, "D9 F11", READ, "end_move"],
  ground: ["E8 E6", "B3 C7", "E8 E9 stack", READ],
  zones: [READ, "G14 E13", "E14 D14", READ],
  fight: [READ, "TW fight", "advance", "stay", READ],
  shell: ["TE fight", "shell agree", READ, READ],
  japan: [READ, "I15 TE", "end_move end_turn agree", READ],
  "quiz-move": ["No", "D4 D5"],
  "quiz-fight": ["Column −2", "shell agree", "The attacker is disrupted", READ],
};

test.describe("on a phone", () => {
  test.use(phone);

  test("the whole tutorial is finished on the board, without asking to be shown", async ({ page }) => {
    const hand: Hand = finger(page);
    const coach = page.locator(".coach");
    await page.goto("/learn/county-town");
    await expect(page.locator(".lessons a")).toHaveCount(Object.keys(lessons).length);
    await page.locator(".lessons a").first().tap();
    for (const [id, steps] of Object.entries(lessons)) {
      await expect(page).toHaveURL(new RegExp(`/${id}$`));
      for (const [index, step] of steps.entries()) {
        await expect(coach).toHaveAttribute("data-step", String(index));
        await expect(coach).not.toContainText("lesson.");
        if (id === "quiz-fight" && index === 0) await expectAccessible(page);
        const kind = await coach.getAttribute("data-kind");
        if (kind === "quiz") await coach.getByRole("button", { name: step, exact: true }).tap();
        if (kind !== "task") await coach.getByRole("button", { name: "Next" }).tap();
        for (const word of kind === "task" ? step.split(" ") : []) {
          if (word === "agree") await page.locator("dialog .button.primary").tap();
          else await (/^[A-Z]/.test(word) ? hand.choose(word) : hand.press(action(page, word)));
        }
      }
      await expect(coach).toHaveAttribute("data-kind", "finished");
      await coach.getByRole("link").tap();
    }
    await expect(page).toHaveURL(/\/new\/county-town$/);
  });
});

for (const [language, locale] of Object.entries(locales)) {
  test.describe(`in ${language}`, () => {
    test.use({ ...phone, locale });

    test("the manual has every rule, marked with its source, and fits a phone", async ({ page }) => {
      await page.goto("/manual/county-town#C7");
      await expect(page.locator(".ct-results")).toBeVisible();
      for (let rule = 1; rule <= 10; rule++) {
        await expect(page.locator(`#C${rule}`).locator(".source-mark").first()).toBeAttached();
      }
      await expect(page.locator("main")).not.toContainText(/guide\.|\{\{/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(phone.viewport.width);
      if (language === "zh") await expectAccessible(page);
    });
  });
}

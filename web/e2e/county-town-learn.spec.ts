// County Town's tutorial and manual.
import { readdirSync, readFileSync } from "node:fs";
import { action, finger, type Hand, settled, spaceOn } from "./county-town-hands";
import { edition } from "./county-town-player";
import { expect, expectAccessible, locales, makeTable, phone, test } from "./harness";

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
  "quiz-fight": ["Column −2", "The attacker is disrupted", "shell agree", READ],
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
        if (kind === "quiz") await expect(page.locator(".ct-dock")).not.toContainText(/hit|column|%/i);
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
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Storm the gate");
  });

  test("a lesson shows the unit to move, and then the ringed space that it must go to", async ({ page }) => {
    const ringed = (space: string) =>
      spaceOn(page, space).evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        const rings = [...document.querySelectorAll(".ct-pointed")].map((ring) => ring.getBoundingClientRect());
        const centred = (ring: DOMRect) =>
          Math.hypot(ring.x + ring.width / 2 - across, ring.y + ring.height / 2 - down) < 5;
        return document.elementFromPoint(across, down) === element && rings.some(centred);
      });
    await page.goto("/learn/county-town/japan");
    await page.locator(".coach").getByRole("button", { name: "Next" }).tap();
    await expect(page.locator(".coach")).toHaveAttribute("data-kind", "task");
    await expect.poll(() => ringed("I15")).toBe(true);
    await settled(page);
    await spaceOn(page, "I15").tap();
    await expect.poll(() => ringed("TE")).toBe(true);
  });
});

test("each gate's name is printed at the gate, not at the hex outside it", async ({ page }) => {
  await page.goto("/learn/county-town/japan");
  for (const [name, space] of Object.entries({ "West Gate": "TW", "East Gate": "TE" })) {
    const label = await page.locator(".ct-gate-name", { hasText: name }).boundingBox();
    const gate = await spaceOn(page, space).boundingBox();
    if (!label || !gate) throw new Error(`${name} is not drawn`);
    expect(Math.abs(label.x + label.width / 2 - gate.x - gate.width / 2)).toBeLessThan(gate.width / 2);
  }
});

test("the lessons' counters and table are those of the game", async ({ page: _, server }) => {
  type Figures = { units: { id: string; front: number[]; back?: number[] | null }[]; table: string[][] };
  const figures = ({ units, table }: Figures) => [units.map(({ id, front, back }) => [id, front, back ?? null]), table];
  const { id } = await makeTable(server, { game: "county-town", seats: ["human", "human"] });
  const { layout } = await server.call<{ layout: Figures }>(`/api/tables/${id}/edition`);
  expect(figures(edition)).toEqual(figures(layout));
});

/** Every rule number in the engine's and the bots' phrases. */
function citedRules(): string[] {
  const sources = ["games", "bot"].flatMap((parent) => {
    const folder = new URL(`../../${parent}/countytown/`, import.meta.url);
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
    return files
      .filter((file) => file.endsWith(".go") && !file.endsWith("_test.go"))
      .map((file) => readFileSync(new URL(file, folder), "utf8"));
  });
  const cited = [...sources.join().matchAll(/[Pp]hrases\.Add\([^,]+, "(C[\d.]+)"/g)];
  return [...new Set(cited.map(([, rule = ""]) => rule))];
}

for (const [language, locale] of Object.entries(locales)) {
  test.describe(`in ${language}`, () => {
    test.use({ ...phone, locale });

    test("the manual has every rule, marked with its source, and fits a phone", async ({ page }) => {
      await page.goto("/manual/county-town#C7");
      await expect(page.locator(".ct-results")).toBeVisible();
      for (let rule = 1; rule <= 10; rule++) {
        await expect(page.locator(`#C${rule}`).locator(".source-mark").first()).toBeAttached();
      }
      expect(citedRules()).toContain("C6.4");
      expect(await page.locator(".manual-text .rule-number").allTextContents()).toEqual(
        expect.arrayContaining(citedRules()),
      );
      await expect(page.getByRole("main")).not.toContainText(/guide\.|\{\{/);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(phone.viewport.width);
      if (language === "zh") await expectAccessible(page);
    });
  });
}

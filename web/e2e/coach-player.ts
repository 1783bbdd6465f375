// A player with the coach, who acts only through the page.
import type { Page } from "@playwright/test";
import type { Hand } from "./county-town-hands";
import { expect, movesShown, nextDecision } from "./harness";
import { button } from "./harness/tables";

export const coachPanel = (page: Page) => page.locator(".coach-panel");

export const lostBanner = (page: Page) => page.locator(".coach-lost");

export const expectState = (page: Page, kind: string | RegExp) =>
  expect(coachPanel(page)).toHaveAttribute("data-kind", kind);

/** From the debrief's overview, looks at all that it shows of each mistake, and goes on to its end. */
export async function walkDebrief(page: Page, hand: Hand) {
  await expectState(page, "overview");
  await hand.press(button(page, /^See the/));
  await expectState(page, "played");
  while ((await coachPanel(page).getAttribute("data-kind")) === "played") {
    await hand.press(button(page, "What followed"));
    await expectState(page, "sequel");
    await hand.press(button(page, "Better move"));
    await expectState(page, "better");
    await hand.press(button(page, "Next"));
    await expectState(page, /played|done/);
  }
}

/** Makes County Town's next decision without marching or attacking, whatever the coach says. */
export async function decideIdly(page: Page, hand: Hand) {
  const before = await movesShown(page);
  const idle = ["deploy", "end_move", "end_turn", "hold", "stay", "disrupt"].map((name) => `[data-action=${name}]`);
  const retreating = (await page.locator(".ct-dock").getAttribute("data-step")) === "retreat";
  if (retreating) {
    await hand.press(button(page, "Hint"));
    await hand.press(button(page, "Do it"));
  } else await hand.press(page.locator(idle.join()).first());
  const agree = page.locator("dialog:not(.wide) .primary").or(button(page, "End anyway"));
  await expect.poll(async () => (await agree.isVisible()) || (await movesShown(page)) > before).toBe(true);
  if (await agree.isVisible()) await hand.press(agree);
  return { before, retreating };
}

/** Like `decideIdly`, and then waits for the page's next decision. */
export async function standStill(page: Page, hand: Hand) {
  const { before, retreating } = await decideIdly(page, hand);
  const next = await nextDecision(page, before);
  // A hint lasts until its phase ends, and would stand in the way of the next decision.
  if (retreating && next !== "over" && (await coachPanel(page).isVisible())) {
    await hand.press(button(page, "Close the hint"));
  }
  return next;
}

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
export async function standStill(page: Page, hand: Hand) {
  const before = await movesShown(page);
  const idle = page.locator("[data-action=deploy], [data-action^=end_], [data-action=stay], [data-action=disrupt]");
  const retreating = (await page.locator(".ct-dock").getAttribute("data-step")) === "retreat";
  if (retreating) {
    await hand.press(button(page, "Hint"));
    await hand.press(button(page, "Do it"));
  } else await hand.press(idle.first());
  const agree = page.locator("dialog:not(.wide) .primary").or(button(page, "End anyway"));
  await expect.poll(async () => (await agree.isVisible()) || (await movesShown(page)) > before).toBe(true);
  if (await agree.isVisible()) await hand.press(agree);
  return nextDecision(page, before);
}

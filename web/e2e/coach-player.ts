// A player with the coach, who acts only through the page.
import type { Page } from "@playwright/test";
import type { Hand } from "./county-town-hands";
import { expect } from "./harness";
import { button } from "./harness/tables";

export const coachPanel = (page: Page) => page.locator(".coach-panel");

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

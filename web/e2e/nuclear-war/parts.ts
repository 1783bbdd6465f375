// The parts of the board.
import type { Page } from "@playwright/test";

export { button } from "../harness/tables";
export const card = (page: Page, id: string) => page.locator(`.nw-held[data-card=${id}]`).first();
export const rival = (page: Page, seat: string) => page.locator(`.nw-rival[data-seat=${seat}]`);
export const briefing = (page: Page) => page.locator(".nw-orders");

/** Looks at a card in the hand that cannot be played now, and puts it down again. */
export async function lookAt(page: Page, id: string) {
  await card(page, id).click();
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
}

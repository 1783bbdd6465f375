// A player who sees only the page, and presses things by mouse, by touch or by keyboard.
import type { Locator, Page } from "@playwright/test";
import { expect, movesShown, nextDecision } from "../harness";

export type Press = (control: Locator) => Promise<void>;

export const click: Press = (control) => control.click();
export const tap: Press = (control) => control.tap();

export const tabAndEnter: Press = async (control) => {
  const { keyboard } = control.page();
  const bearing = () =>
    control.evaluate((element) => {
      const focused = document.activeElement ?? document.body;
      if (focused === element) return "Enter";
      return focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
    });
  for (let presses = 0; presses < 60; presses++) {
    const key = await bearing();
    await keyboard.press(key);
    if (key === "Enter") return;
  }
  throw new Error(`the keyboard cannot reach ${control}`);
};

/** What to press next, most wanted first. Following the board's marks makes for a short war. */
const WANTED = [
  "[data-confirm]",
  "[data-move=fire]",
  "[data-move=done]",
  ".nw-rival[data-legal]",
  ".nw-held[data-legal]:has([data-good])",
  ".nw-held[data-legal]:not(:has(.nw-mark))",
  ".nw-held[data-legal]",
  "[data-move]",
];

/** Puts one move together and confirms it. */
export async function decide(page: Page, press: Press) {
  for (let presses = 0; presses < 4; presses++) {
    const found = await page.waitForFunction((all) => all.find((one) => document.querySelector(one)), WANTED);
    const selector = String(await found.jsonValue());
    await press(page.locator(selector).first());
    if (!selector.startsWith(".nw-")) return;
  }
  throw new Error("the board offered nothing to confirm");
}

/** Plays to the end screen. */
export async function playToTheEnd(page: Page, press: Press, before?: (decision: number) => Promise<void>) {
  let decisions = 0;
  for (let moves = -1; (await nextDecision(page, moves)) === "turn"; ) {
    await before?.(++decisions);
    moves = await movesShown(page);
    await decide(page, press);
  }
  await expect(page.locator(".end-reason")).toBeVisible();
}

/** Fails if a control on the board is smaller than a fingertip, or off the side of the screen. */
export async function expectToFit(page: Page) {
  const faults = await page.evaluate(() => {
    const controls = [...document.querySelectorAll<HTMLElement>(".nw-board :is(button, select)")];
    return controls
      .filter((control) => {
        const { left, right } = control.getBoundingClientRect();
        const small = Math.min(control.offsetWidth, control.offsetHeight) < 44;
        return control.checkVisibility() && (small || left < 0 || right > innerWidth);
      })
      .map((control) => control.outerHTML.slice(0, 120));
  });
  expect(faults).toEqual([]);
}

/** Fails if any words on a country's plate or by the queue leave their box, or lie over other words. */
export async function expectWordsToFit(page: Page) {
  const faults = await page.evaluate(() => {
    const labels = ".nw-balance, .nw-ledger, .nw-tag, .nw-when, .nw-outcome, .nw-load, .nw-stack > span:last-child";
    const boxes = [
      ...document.querySelectorAll(
        `.nw-board :is(${labels}, .nw-pad .nw-card, .nw-rival .nw-name, .nw-nation .nw-emblem)`,
      ),
    ].flatMap((label) => {
      const texts = document.createTreeWalker(label, NodeFilter.SHOW_TEXT);
      if (!label.checkVisibility()) return [];
      if (label.matches(".nw-card, .nw-name, .nw-emblem")) return [{ label, box: label.getBoundingClientRect() }];
      const lines = [];
      while (texts.nextNode()) {
        if (texts.currentNode.parentElement?.matches(".visually-hidden")) continue;
        const range = document.createRange();
        range.selectNode(texts.currentNode);
        lines.push(...range.getClientRects());
      }
      return lines.map((box) => ({ label, box }));
    });
    return boxes.flatMap(({ label, box }) => {
      const frame = label.closest(".nw-rival, .nw-nation, .nw-place")?.getBoundingClientRect() ?? box;
      const outside = !label.matches(".nw-load") && (box.left < frame.left - 1 || box.right > frame.right + 1);
      // A line's box is taller than its letters.
      const under = boxes.find(
        (other) =>
          other.label !== label &&
          !(label.closest(".nw-pad") && other.label.closest(".nw-pad")) &&
          Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left) > 1 &&
          Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top) > 5,
      );
      if (outside) return `${label.textContent} leaves its box`;
      return under ? `${label.textContent} lies over ${under.label.textContent}` : [];
    });
  });
  expect(faults).toEqual([]);
}

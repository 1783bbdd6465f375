// Three ways to work the County Town board: a mouse, a finger and a keyboard.
import type { Locator, Page } from "@playwright/test";
import { expect } from "./harness";

export interface Hand {
  /** Chooses a space on the map. */
  choose(space: string): Promise<void>;
  press(button: Locator): Promise<void>;
}

export const spaceOn = (page: Page, space: string) => page.locator(`[data-space="${space}"]`);
export const action = (page: Page, name: string) => page.locator(`[data-action="${name}"]`).first();

/** Waits until the map has been laid out and has come to rest. */
export async function settled(page: Page) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await expect(page.locator(".ct-stage")).not.toHaveAttribute("aria-busy");
}

export const mouse = (page: Page): Hand => ({
  choose: (space) => spaceOn(page, space).click(),
  press: (button) => button.click(),
});

/** A space's centre on the screen, if a finger could hit it there. */
function withinReach(page: Page, space: string) {
  return spaceOn(page, space).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const centre = { x: x + width / 2, y: y + height / 2 };
    return width >= 44 && document.elementFromPoint(centre.x, centre.y) === element ? centre : null;
  });
}

export const finger = (page: Page): Hand => ({
  async choose(space) {
    await settled(page);
    if (!(await withinReach(page, space))) {
      // On the whole map a tap only zooms in, unless it is on a unit that a hint or a lesson rings.
      await page.locator(".ct-tool-all").tap();
      await settled(page);
      const box = await spaceOn(page, space).boundingBox();
      const selected = () => spaceOn(page, space).getAttribute("aria-selected");
      const before = await selected();
      if (space.startsWith("T")) await page.locator(".ct-tool-town").tap();
      else if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await settled(page);
      if ((await selected()) !== before) return;
    }
    const centre = await withinReach(page, space);
    if (!centre) throw new Error(`${space} is hidden or too small to tap`);
    await page.touchscreen.tap(centre.x, centre.y);
  },
  press: (button) => button.tap(),
});

export function keyboard(page: Page): Hand {
  const map = page.locator(".ct-stage");

  async function tabTo(target: Locator) {
    const way = () =>
      target.evaluate((element) => {
        const now = document.activeElement ?? document.body;
        if (now === element) return "";
        return now.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
      });
    for (let presses = 0; presses < 40; presses++) {
      const key = await way();
      if (!key) return;
      await page.keyboard.press(key);
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  /** Where the cursor is, and the keys that may bring it to a space, the likeliest first. */
  const bearings = (space: string) =>
    map.evaluate((element, space) => {
      const here = document.getElementById(element.getAttribute("aria-activedescendant") ?? "") as HTMLElement;
      const there = element.querySelector(`[data-space="${space}"]`) as HTMLElement;
      const inTown = (each: HTMLElement) => each.dataset.space?.startsWith("T");
      const [right, down] = [there.offsetLeft - here.offsetLeft, there.offsetTop - here.offsetTop];
      const gains = Object.entries({ ArrowRight: right, ArrowLeft: -right, ArrowDown: down, ArrowUp: -down });
      const arrows = gains.sort((a, b) => b[1] - a[1]).map(([key]) => key);
      const only = here === there ? "Enter" : there.dataset.lit ? "]" : inTown(here) !== inTown(there) && "t";
      return { at: here.id, keys: only ? [only] : arrows };
    }, space);

  return {
    async choose(space) {
      await tabTo(map);
      // An arrow towards the town's hex leads into the inset, so a space met again is left by another way.
      const visits: Record<string, number> = {};
      for (let presses = 0; presses < 200; presses++) {
        const { at, keys } = await bearings(space);
        const before = visits[at] ?? 0;
        visits[at] = before + 1;
        const key = keys[before % keys.length] ?? "";
        await page.keyboard.press(key);
        if (key === "Enter") return;
      }
      throw new Error(`the cursor never reaches ${space}`);
    },
    async press(button) {
      await tabTo(button);
      await page.keyboard.press("Enter");
    },
  };
}

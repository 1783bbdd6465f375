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
      // On the whole map a tap only zooms in.
      await page.locator(".ct-tool-all").tap();
      await settled(page);
      const box = await spaceOn(page, space).boundingBox();
      if (space.startsWith("T")) await page.locator(".ct-tool-town").tap();
      else if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await settled(page);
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

  /** The key that brings the cursor nearer to a space, or Enter when it is there. */
  const keyTowards = (space: string) =>
    map.evaluate((element, space) => {
      const here = document.getElementById(element.getAttribute("aria-activedescendant") ?? "") as HTMLElement;
      const there = element.querySelector(`[data-space="${space}"]`) as HTMLElement;
      if (here === there) return "Enter";
      if (there.dataset.lit) return "]";
      const inTown = (each: HTMLElement) => each.dataset.space?.startsWith("T");
      if (inTown(here) !== inTown(there)) return "t";
      const down = there.offsetTop - here.offsetTop;
      if (Math.abs(down) > 2) return down > 0 ? "ArrowDown" : "ArrowUp";
      return there.offsetLeft > here.offsetLeft ? "ArrowRight" : "ArrowLeft";
    }, space);

  return {
    async choose(space) {
      await tabTo(map);
      for (let presses = 0; presses < 200; presses++) {
        const key = await keyTowards(space);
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

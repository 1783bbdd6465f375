// The County Town board on the smallest phones, upright and on their side.
import type { Page } from "@playwright/test";
import { action, settled, spaceOn } from "./county-town-hands";
import { always, field, startAt, startAtRelief } from "./county-town-scenes";
import { expect, locales, phone, test } from "./harness";

const screens = [
  { width: 375, height: 553 },
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 740, height: 340 },
];

/** What a player could not see whole: anything in the status or the dock that is cut off or spills out of its box. */
function cutOff(page: Page) {
  return page.locator(".ct-board").evaluate((board) => {
    const parts = board.querySelectorAll(
      ".ct-status :is(h2, li, .ct-track), .ct-dock :is(button, p, th, td), .ct-tool",
    );
    return [...parts].flatMap((part) => {
      const { left, top, right, bottom, width } = part.getBoundingClientRect();
      const frame = (part.closest(".ct-subject, .ct-forecast, .ct-status") ?? board).getBoundingClientRect();
      const outside =
        left < frame.left - 1 ||
        top < frame.top - 1 ||
        right > Math.min(frame.right, innerWidth) + 1 ||
        bottom > Math.min(frame.bottom, innerHeight) + 1;
      const spills = !part.matches(".ct-chip") && part.scrollWidth > part.clientWidth + 1;
      return width > 0 && (outside || spills) ? [part.textContent] : [];
    });
  });
}

async function expectWhole(page: Page, name: string) {
  for (const screen of screens) {
    await page.setViewportSize(screen);
    await settled(page);
    const title = `${name} at ${screen.width}×${screen.height}`;
    if (process.env.E2E_SHOTS) await page.screenshot({ path: `${process.env.E2E_SHOTS}/county-town ${title}.png` });
    expect.soft(await cutOff(page), title).toEqual([]);
  }
}

/** As a screen reader does, wherever the camera is. */
const choose = (page: Page, space: string) => spaceOn(page, space).dispatchEvent("click");

for (const [language, locale] of Object.entries(locales)) {
  test.describe(`in ${language}`, () => {
    test.use({ ...phone, locale });

    test("the odds, the buttons and the goals are whole in every step of a fight", async ({ page, server }) => {
      const table = ["AE", "AD", "AR", "BD", "DR", "DE"].map((result) => always(result).table[0]);
      await startAt(page, server, field, { ...always("DE"), table });
      await expectWhole(page, `${language} targets`);
      await choose(page, "D9");
      await expectWhole(page, `${language} odds`);
      await action(page, "fight").tap();
      await action(page, "shell").waitFor();
      await expectWhole(page, `${language} shell`);

      await startAt(page, server, { ...field, shells: 0 }, always("DE"));
      await choose(page, "D9");
      await action(page, "fight").tap();
      await action(page, "stay").waitFor();
      await expectWhole(page, `${language} advance`);
      await choose(page, "E9");
      await expectWhole(page, `${language} advancing unit`);
    });
  });
}

test.describe("the map's buttons", () => {
  test.use(phone);

  for (const viewport of screens) {
    test(`cover no entry at ${viewport.width}×${viewport.height}`, async ({ page, server }) => {
      await page.setViewportSize(viewport);
      await startAtRelief(page, server);
      await action(page, "deploy").waitFor();
      await settled(page);
      if (process.env.E2E_SHOTS)
        await page.screenshot({ path: `${process.env.E2E_SHOTS}/county-town relief ${viewport.width}.png` });
      for (const entry of ["A1", "A14", "L8", "L20"]) {
        const clear = await spaceOn(page, entry).evaluate((space) => {
          const { left, top, right, bottom } = space.getBoundingClientRect();
          const corners = [left, right].flatMap((x) => [top, bottom].map((y) => document.elementFromPoint(x, y)));
          return corners.every((found) => found?.closest(".ct-stage"));
        });
        expect(clear, entry).toBe(true);
      }
    });
  }
});

// The fullest table there can be, on the narrowest screens.
import type { Page } from "@playwright/test";
import { expect, locales, test } from "./harness";
import { expectToFit, expectWordsToFit } from "./nuclear-war/player";
import { openScene, scenes } from "./nuclear-war/scenes";

const bomber = { population: 140, hand: ["w10"], queue: ["w10", "prop5"], carrier: "b70", load: 20 };
const me = { population: 143, hand: ["w10", "w50", "anti-p"], queue: ["prop10", "w50"], carrier: "b70", load: 40 };
const striker = { ...bomber, carrier: "saturn", load: 0, queue: ["w100", "w10"] };

/** Long figures, lost turns, a dead country and loaded bombers, all at once. */
const crowded = {
  edition: { extends: "dice", results: [{ id: "plus0", times: 5, sums: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] }] },
  position: {
    turn: "p6",
    players: [me, { ...bomber, lost_turns: 2 }, { ...bomber, lost_turns: 1 }, bomber, { population: 0 }, striker],
  },
  moves: [
    ...["draw kill25", "secret kill25 p3", "draw w10", "place w10", "target p2", "pass", "roll 3 4"],
    ...["draw skip-self", "secret skip-self", "draw w20"],
  ],
};

const sizes = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 667, height: 375 },
  { width: 768, height: 1024 },
  { width: 1280, height: 800 },
];

/** The client hears of a new size only with the next frame. */
async function resize(page: Page, size: (typeof sizes)[number]) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

for (const [language, locale] of Object.entries(locales)) {
  test.describe(`in ${language}`, () => {
    test.use({ locale });

    for (const scene of ["place", "aim"] as const) {
      test(`the hint's tag covers no name or figure, in the scene ${scene}`, async ({ page, server }) => {
        await openScene(page, server, scenes[scene]);
        await page.locator(".stage-tools button").nth(1).click();
        const tag = page.locator(".nw-hint");
        await tag.waitFor();
        for (const size of sizes) {
          await resize(page, size);
          const covered = () =>
            tag.evaluate((tag) => {
              const own = tag.getBoundingClientRect();
              return [...document.querySelectorAll(".nw-name, .nw-balance, .nw-held :is(.nw-title, .nw-foot)")]
                .filter((words) => {
                  const { left, right, top, bottom } = words.getBoundingClientRect();
                  const across = Math.min(right, own.right) - Math.max(left, own.left);
                  return across > 1 && Math.min(bottom, own.bottom) - Math.max(top, own.top) > 1;
                })
                .map((words) => words.textContent);
            });
          if (process.env.E2E_SHOTS) {
            await page.screenshot({ path: `${process.env.E2E_SHOTS}/tag ${scene} ${language} ${size.width}.png` });
          }
          await expect.poll(covered, { message: `at ${size.width} px` }).toEqual([]);
        }
      });
    }

    test("six countries' figures and tags stay in their places", async ({ page, server }) => {
      await openScene(page, server, crowded);
      for (const size of sizes) {
        await resize(page, size);
        await test.step(`at ${size.width} px`, async () => {
          await expectWordsToFit(page);
          await expectToFit(page);
        });
      }
    });
  });
}

// Every screen of the editor is accessible and fits. E2E_SHOTS=FOLDER also takes their pictures.
import type { Page } from "@playwright/test";
import { expectVerdict, hex, openEditor } from "./editor-helpers";
import { expect, expectAccessible, locales, phone, test } from "./harness";

type Look = (screen: string) => Promise<void>;

const tab = (page: Page, index: number) => page.locator(".ed-tabs button").nth(index).click();
const action = (page: Page, index: number) => page.locator(".ed-actions button").nth(index).click();
const tool = (page: Page, index: number) => page.locator(".ct-ed-tools input").nth(index).check();

async function countyTown(page: Page, look: Look) {
  await openEditor(page, "county-town");
  await look("map");
  await tool(page, 10);
  await hex(page, "G17").click();
  await hex(page, "G16").click();
  await expectVerdict(page, "faulty");
  await look("edge");
  await page.locator(".ed-verdict button").click();
  await look("mistakes");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");
  await tool(page, 11);
  await page.locator("input[type=file]").setInputFiles("public/icon-512.png");
  await page.locator(".ct-ed-photo").waitFor();
  await look("photo");
  await tab(page, 1);
  await page.locator(".ed-item-head button").first().click();
  await look("counters");
  await tab(page, 2);
  await look("table");
  await page.locator(".ed-group-head button").click();
  await page.locator("dialog .actions button").first().click();
  await look("paste");
  await page.keyboard.press("Escape");
  await tab(page, 3);
  await look("rules");
  await tab(page, 4);
  await page.locator(".ct-ed-tray button").first().click();
  await hex(page, "F11").click();
  await look("position");
  await action(page, 0);
  const file = "extends: reconstruction\nhill3: [A5, B9]\nunits: [{id: a, group: besieger, faction: ccp, front: 9-6}]";
  await page
    .locator("dialog input")
    .setInputFiles({ name: "a.yaml", mimeType: "text/plain", buffer: Buffer.from(file) });
  await page.locator("dialog .primary").click();
  await tab(page, 1);
  await look("unread");
  await page.locator(".ed-verdict button").click();
  await look("unread-list");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");
  await page.locator('[data-path="units"] button').first().click();
  await page.locator("textarea").fill("A, garrison, ija, 5, 6\nB, besieger, ccp, 5, 4");
  await look("paste-counters");
  await page.locator("dialog .primary").click();
  await action(page, 4);
  await page.locator("dialog .primary").waitFor();
  await look("warnings");
}

async function nuclearWar(page: Page, look: Look) {
  await openEditor(page, "nuclear-war");
  await look("cards");
  await action(page, 0);
  await look("open");
  await page.keyboard.press("Escape");
  await action(page, 2);
  await page.locator("dialog select").first().selectOption({ index: 1 }); // easy, which is quick
  await page.locator("dialog .primary").click();
  await page.locator('[data-stage="finished"]').waitFor();
  await look("balance");
  await page.keyboard.press("Escape");
  await tab(page, 1);
  await look("population");
  await tab(page, 2);
  for (const [index, chance] of ["sums", "pairs", "spinner"].entries()) {
    await page.locator('[data-path="chance"]').selectOption({ index });
    await look(chance);
  }
  await tab(page, 3);
  await look("switches");
  await tab(page, 4);
  await look("countries");
}

const folder = process.env.E2E_SHOTS;
const sizes = { desktop: {}, phone };

for (const [size, device] of Object.entries(sizes)) {
  for (const [language, locale] of Object.entries(locales)) {
    // Words that are too long show first on a phone, and axe finds the same in every language.
    const audited = size === "desktop" && language === "en";
    if (size === "desktop" && !audited && !folder) continue;
    test.describe(`${size}, ${language}`, () => {
      test.use({ ...device, locale });

      for (const tour of [countyTown, nuclearWar]) {
        test(tour.name, async ({ page }) => {
          await tour(page, async (screen) => {
            if (folder)
              await page.screenshot({
                path: `${folder}/editor-${screen}-${size}-${language}.png`,
                animations: "disabled",
              });
            const { width, text } = await page.evaluate(() => ({
              width: document.documentElement.scrollWidth,
              text: document.getElementById("app")?.textContent,
            }));
            expect.soft(width, `the width of ${screen}`).toBe(page.viewportSize()?.width);
            expect.soft(text, `messages missing from ${screen}`).not.toMatch(/\b[a-z]{3,}\.[a-z_]{3,}|\{\{/);
            if (audited) await expect.soft(expectAccessible(page), screen).resolves.toBeUndefined();
          });
        });
      }
    });
  }
}

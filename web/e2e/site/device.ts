// What the site's own tests share.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { standStill } from "../coach-player";
import { mouse } from "../county-town-hands";
import { test as base, expect, movesShown, nextDecision } from "../harness";
import { siteFolder } from "../harness/build";
import type { FileServer } from "../harness/files";
import type { Site } from "../harness/site";
import { button, followHint } from "../harness/tables";
import { click, playToTheEnd } from "../nuclear-war/player";

/** `files` is the host. Whatever a test does to it is put back. */
export const test = base.extend<{ files: FileServer }>({
  files: async ({ server }, use) => {
    const { files } = server as Site;
    const { rewrite } = files;
    await use(files);
    Object.assign(files, { rewrite, folder: siteFolder, compresses: false });
  },
});

export const isEngine = (name: string) => name.endsWith(".wasm.zst");

/** Goes from the home page through the form to the first decision of a game against bots. */
export async function startFromHome(page: Page, game: string) {
  await page.locator(`a[href$="/new/${game}"]`).click();
  await page.locator("button[type=submit]").click();
  await nextDecision(page);
}

/** Makes a move, and returns how many the board shows at the next decision. */
export async function makeAMove(page: Page): Promise<number> {
  const before = await movesShown(page);
  if (await button(page, "Do it").isVisible()) await button(page, "Do it").click();
  else await followHint(page);
  await nextDecision(page, before);
  return movesShown(page);
}

export async function playToEnd(page: Page, game: string) {
  if (game === "nuclear-war") await playToTheEnd(page, click);
  else while ((await nextDecision(page)) !== "over") await standStill(page, mouse(page));
  await expect(page.locator(".end-reason")).toBeVisible();
}

export const goHome = (page: Page) => page.locator("a.stage-home, a.brand").click();

export async function openDevicePage(page: Page) {
  await goHome(page);
  // The list of games moves the link as it arrives.
  await page.locator(".home:not(:has(#your-games ~ p.soft))").waitFor();
  await page.locator('a[href="#/device"]').click();
}

/** Waits until the browser holds the whole site, and the page is served from there. */
export const keptOffline = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

export async function saveToFile(page: Page): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").click()]);
  return readFileSync(await download.path());
}

export const bringBack = (page: Page, content: Buffer | string) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "games.json", mimeType: "text/plain", buffer: Buffer.from(content) });

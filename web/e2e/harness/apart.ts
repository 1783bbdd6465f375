// For tests of people who play from several devices.
import type { Page } from "@playwright/test";
import { test as base, expect, Server } from ".";

/** A server of the test's own, so that its lobby is empty, on which a live table waits two seconds for a player. */
export const test = base.extend<{ host: Server; flags: string[] }>({
  flags: [["--absent-live", "2s"], { option: true }],
  host: async ({ flags }, use) => {
    const host = new Server(1, ["--no-rate-limits", ...flags]);
    await host.start();
    await use(host);
    await host.remove();
  },
  baseURL: ({ host }, use) => use(host.url),
});

export const stage = (page: Page) => page.locator(".stage");
export const banner = (page: Page, text: string | RegExp) => page.locator(".banner", { hasText: text });

/** Waits until the server has all that a browser holds. */
export async function synced(page: Page, table: string) {
  await expect.poll(() => page.evaluate(() => localStorage["sandtable.player"] ?? "")).toContain(table);
}

/** Erases what scripts have stored, under the open page, and loads it again. Cookies stay. */
export async function wipeStorage(page: Page) {
  const address = page.url();
  await page.evaluate(() => {
    localStorage.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(() => page.evaluate(() => localStorage["sandtable.player"])).toBeDefined();
  await page.goto("/licences.txt");
  await page.goto(address);
}

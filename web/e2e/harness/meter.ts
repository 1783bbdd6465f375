import type { Page } from "@playwright/test";

/** Counts the bytes of every answer as they crossed the wire, headers included. */
export function meter(page: Page, except?: RegExp) {
  const sizes: Promise<number>[] = [];
  page.on("requestfinished", (request) => {
    if (except?.test(request.url())) return;
    sizes.push(request.sizes().then((size) => size.responseBodySize + size.responseHeadersSize));
  });
  return async () => {
    await page.evaluate(() => document.fonts.ready);
    await page.waitForLoadState("networkidle");
    return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  };
}

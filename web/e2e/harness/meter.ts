import type { Page, Request } from "@playwright/test";

/** Counts the bytes of every answer as they crossed the wire, headers included. */
export function meter(page: Page, except?: RegExp) {
  const sizes: Promise<number>[] = [];
  const fetched = new Set<string>();
  function count(request: Request) {
    const url = request.url();
    // The icon comes again from the cache, and the lobby every few seconds. How often depends on the machine.
    if (except?.test(url) || (fetched.has(url) && /\.svg$|\/api\/lobby$/.test(url))) return;
    fetched.add(url);
    sizes.push(request.sizes().then((size) => size.responseBodySize + size.responseHeadersSize));
  }
  page.on("requestfinished", count);
  return async () => {
    await page.evaluate(() => document.fonts.ready);
    await page.waitForLoadState("networkidle");
    // The lobby goes on asking, and a size that is asked for as the page closes fails the test.
    page.off("requestfinished", count);
    return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  };
}

import type { Page, Request } from "@playwright/test";

/** Counts the bytes of every answer as they crossed the wire, headers included. */
export function meter(page: Page, except?: RegExp) {
  const sizes: Promise<number>[] = [];
  let lobbies = 0;
  function count(request: Request) {
    // The lobby is asked for every few seconds, which a slow machine must not count as a larger page.
    if (except?.test(request.url()) || (request.url().endsWith("/api/lobby") && lobbies++ > 0)) return;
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

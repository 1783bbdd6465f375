import type { Page, Request, Route } from "@playwright/test";

/** Keeps a page's calls to an address waiting until they are released: to the server, or to the given answer. */
export async function delayCalls(page: Page, address: string | RegExp, answer?: Parameters<Route["fulfill"]>[0]) {
  const calls: Request[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(address, async (route) => {
    calls.push(route.request());
    await released;
    await (answer ? route.fulfill(answer) : route.continue());
  });
  return { calls, release };
}

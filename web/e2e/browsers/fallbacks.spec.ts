// What old browsers get: the same layout as new ones or, if they are too old, a message.
import type { Page } from "@playwright/test";
import { expect, makeTable, nextDecision, type Seated, type Server, sitAt, test } from "../harness";
import { openScene, scenes } from "../nuclear-war/scenes";
import { aged } from "./aged";
import { startRelay } from "./relay";

/** Where each element of the page is, and the size of its letters, once that has come to rest. */
async function layoutOf(page: Page): Promise<{ name: string; sizes: number[] }[]> {
  await page.locator(".ct-stage[aria-busy]").waitFor({ state: "detached" });
  return page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
    return [...document.querySelectorAll(".stage-board :not(svg *)")].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const drawn = element.getClientRects().length > 0;
      const sizes = [x, y, width, height, drawn ? Number.parseFloat(getComputedStyle(element).fontSize) : 0];
      return { name: `${element.localName}.${element.getAttribute("class")}`, sizes };
    });
  });
}

async function differences(modern: Page, old: Page): Promise<string[]> {
  const [wanted, found] = await Promise.all([layoutOf(modern), layoutOf(old)]);
  if (wanted.length < 20 || wanted.length !== found.length) return [`${found.length} elements of ${wanted.length}`];
  return wanted.flatMap(({ name, sizes }, index) => {
    const other = found[index]?.sizes ?? [];
    const same = sizes.every((size, at) => Math.abs(size - (other[at] ?? 0)) <= 1);
    return same ? [] : `${name} is ${other.map(Math.round)}, not ${sizes.map(Math.round)}`;
  });
}

const tables: Record<string, (page: Page, server: Server) => Promise<Seated>> = {
  "a hand of cards": (page, server) => openScene(page, server, scenes.place),
  "a retaliation": (page, server) => openScene(page, server, scenes.retaliate),
  "the map": async (page, server) => {
    const table = await makeTable(server, { game: "county-town", seats: ["human", "bot:easy"] });
    await sitAt(page, table);
    await nextDecision(page);
    return table;
  },
};

const screens = [
  { width: 1280, height: 800 },
  { width: 360, height: 640 },
  { width: 740, height: 360 },
  { width: 820, height: 1100 },
];

for (const [browser, rewrite] of Object.entries(aged)) {
  for (const [name, open] of Object.entries(tables)) {
    test(`with the CSS of ${browser}, ${name} is laid out as it is today`, async ({ page, server, visitor }) => {
      const relay = await startRelay(server.port, rewrite);
      try {
        const old = await visitor({ baseURL: relay.url });
        const table = await open(page, server);
        await sitAt(old, table, Object.keys(table.tokens).slice(0, 1));
        await expect(old.locator(".stage-board")).toHaveCSS("container-type", "normal");
        async function compare() {
          // Any other view of the map depends on the sizes that its camera has passed through.
          // Turning the screen lays the map out anew, at the town, so this is asked for each time.
          if (name === "the map") for (const each of [page, old]) await each.locator(".ct-tool-all").click();
          return differences(page, old);
        }
        for (const screen of screens) {
          await Promise.all([page.setViewportSize(screen), old.setViewportSize(screen)]);
          await expect.poll(compare, { message: JSON.stringify(screen) }).toEqual([]);
        }
      } finally {
        relay.stop();
      }
    });
  }
}

test("a browser of today loads no fallback and shows no warning", async ({ page }) => {
  const loaded: string[] = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto("/");
  await expect(page.locator(".game-card")).toHaveCount(2);
  await expect(page.locator("#too-old")).toBeHidden();
  expect(loaded.join()).not.toContain("fallbacks");
});

for (const parses of [true, false]) {
  test(`too old a browser, which ${parses ? "can" : "cannot"} parse the client, is told so`, async ({
    browser,
    baseURL,
  }) => {
    // Not the harness's page, which would fail the test at the syntax error.
    const page = await browser.newPage({ baseURL });
    await page.addInitScript(() => Reflect.deleteProperty(AbortSignal.prototype, "throwIfAborted"));
    if (!parses)
      await page.route("/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "#" }));
    await page.goto("/t/abc", { waitUntil: "networkidle" });
    await expect(page.getByRole("main")).toContainText(/版本太旧.*古いため.*too old.*Safari 15\.4/s);
    await expect(page.locator(".app")).toHaveCount(0);
    await page.close();
  });
}

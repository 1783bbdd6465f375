// What every browser test stands on: a real server, and pages that fail the test when they throw.
import AxeBuilder from "@axe-core/playwright";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
  type Route,
} from "@playwright/test";
import type { components } from "../../src/api/schema";
import { sitePath } from "./files";
import { Server } from "./server";
import { Site, waitingPage } from "./site";

export { expect, Server };
export type Schemas = components["schemas"];

/** For `test.use`. */
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const locales = { en: "en-GB", zh: "zh-CN", ja: "ja-JP" };

interface Fixtures {
  /** The animation setting. "instant" shows no step on its own. */
  pace: "instant" | "fast" | "normal" | "slow";
  /** Whether two quick clicks on one spot are a double click. By default the hand moves away between them. */
  doubleClicks: boolean;
  /** Whether the coach speaks unasked, as it does for a newcomer. By default its warnings are switched off. */
  coaching: boolean;
  prepare(context: BrowserContext): Promise<void>;
  /** Opens another person's browser, which shares nothing with the first. */
  visitor(options?: BrowserContextOptions): Promise<Page>;
}

/** Whether the test is running against the site, where `server` stands for the engine in its browser. */
export const onSite = () => base.info().project.name === "site";

/** The product's address in a page, or in a link's `href`. On the site it is the fragment. */
export function addressOf(of: Page | string): URL {
  const url = new URL(typeof of === "string" ? of : of.url(), "http://host");
  return url.hash.startsWith("#/") ? new URL(url.hash.slice(1), url.origin) : url;
}

/** The `href` of a link to one of the product's addresses. */
export const hrefOf = (address: string) => (onSite() ? `#${address}` : address);

/** Where `page.goto` finds an address that has a fragment of its own. */
export const urlOf = (address: string) => (onSite() ? `${sitePath}#${address}` : address);

/** Runs in each page before the product does, and stores the settings that the page lacks. */
function storeSettings(settings: Record<string, unknown>) {
  const store = () => {
    for (const [key, value] of Object.entries(settings)) localStorage[`sandtable.${key}`] ??= JSON.stringify(value);
  };
  if (location.protocol === "http:") store();
  // Chromium at times gives a file empty storage if it asks as the page begins. The product asks once the page is parsed.
  if (location.protocol === "file:") document.addEventListener("readystatechange", store, { once: true });
}

export const test = base.extend<Fixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const server = project.name === "site" ? new Site() : new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
  pace: ["instant", { option: true }],
  doubleClicks: [false, { option: true }],
  coaching: [false, { option: true }],
  baseURL: async ({ server }, use) => {
    await server.start();
    await use(server.url);
  },
  prepare: async ({ pace, doubleClicks, coaching, server }, use, { tags }) => {
    const faults: string[] = [];
    const site = server instanceof Site ? server : undefined;
    site?.reset();
    await use(async (context) => {
      await site?.serve(context, tags.includes("@calls"));
      context.on("weberror", (thrown) => faults.push(thrown.error().stack ?? String(thrown.error())));
      context.on("console", (line) => line.text().includes("Content Security Policy") && faults.push(line.text()));
      await context.addInitScript(storeSettings, { pace, ...(!coaching && { "coach.warnings": false }) });
      if (doubleClicks) return;
      await context.addInitScript(() => {
        const moveAway = () => dispatchEvent(new PointerEvent("pointermove", { clientX: -999, clientY: -999 }));
        addEventListener("pointerdown", moveAway, true);
      });
    });
    expect(faults, "errors in the page").toEqual([]);
    expect(site?.strays ?? [], "requests outside the site").toEqual([]);
  },
  context: async ({ context, prepare }, use) => {
    await prepare(context);
    await use(context);
  },
  visitor: async ({ browser, baseURL, serviceWorkers, prepare }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, serviceWorkers, ...options });
      contexts.push(context);
      await prepare(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

export interface Seated {
  id: string;
  invite: string;
  /** By seat. */
  tokens: Record<string, string>;
  /** The rich view, as the first human seat or the one named. */
  view(seat?: string): Promise<Schemas["View"]>;
  /** Makes moves for a seat through the API. */
  move(seat: string, ...moves: string[]): Promise<void>;
}

/** Makes a table through the API and takes all its human seats, with the preferences that the client sets. */
export async function makeTable(server: Server, setup: Schemas["Setup"], names: string[] = []): Promise<Seated> {
  const { id, invite } = await server.call<Schemas["Invitation"]>("/api/tables", setup);
  const path = `/api/tables/${id}`;
  const tokens: Record<string, string> = {};
  const view = (seat = Object.keys(tokens)[0] ?? "") =>
    server.call<Schemas["View"]>(`${path}?rich=true`, undefined, tokens[seat]);
  for (const { seat, kind } of (await view()).table?.seats ?? []) {
    if (kind !== "open") continue;
    const claim = { invite, name: names[Object.keys(tokens).length], preferences: { forced: true, hints: true } };
    tokens[seat] = (await server.call<Schemas["SeatToken"]>(`${path}/seats/${seat}`, claim)).token;
  }
  async function move(seat: string, ...moves: string[]) {
    for (const move of moves)
      await server.call(`${path}/moves`, { version: (await view(seat)).version, move }, tokens[seat]);
  }
  return { id, invite, tokens, view, move };
}

/** Opens a table in a page that holds the given seats: by default all its human ones. */
export async function sitAt(page: Page, { id, tokens }: Seated, seats = Object.keys(tokens)) {
  const known = { at: Date.now(), seats: Object.fromEntries(seats.map((seat) => [seat, { token: tokens[seat] }])) };
  // On the site the engine that made the table goes on, as a server's would.
  const inPlace = page.url().endsWith(waitingPage);
  if (!inPlace) await page.goto("/licences.txt");
  await page.evaluate(
    ([id, known, key]) => {
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? "{}"), [id]: known });
      dispatchEvent(new StorageEvent("storage", { key }));
    },
    [id, known, "sandtable.tables"] as const,
  );
  await page.goto(inPlace ? urlOf(`/t/${id}`) : `/t/${id}`);
  await page.locator("[data-status]").waitFor();
}

/** Makes a table and opens it, with all its human seats at this page. */
export async function startGame(page: Page, server: Server, setup: Schemas["Setup"]): Promise<Seated> {
  const table = await makeTable(server, setup);
  await sitAt(page, table);
  return table;
}

/** How many moves the board shows. */
export async function movesShown(page: Page): Promise<number> {
  return Number(await page.locator(".stage").getAttribute("data-moves"));
}

/** Waits until the page wants a move, has covered a shared screen (which it hurries), or shows the end; and after more than `moves` moves. */
export async function nextDecision(page: Page, moves = -1): Promise<"turn" | "covered" | "over"> {
  const status = await page.waitForFunction(
    (moves) => {
      document.querySelector<HTMLElement>(".hand-over")?.click();
      const { status = "", moves: shown } = document.querySelector<HTMLElement>("[data-status]")?.dataset ?? {};
      return (status === "covered" || (["turn", "over"].includes(status) && Number(shown) > moves)) && status;
    },
    moves,
    { timeout: 120_000 },
  );
  return (await status.jsonValue()) as "turn" | "covered" | "over";
}

/** Fails on any violation of WCAG 2.2 AA in the page as it stands, in the light theme and in the dark. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    // Only colours differ between the themes.
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    else axe.withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    expect(found, `violations in the ${colorScheme} theme`).toEqual([]);
  }
}

/** Like `page.route`, for moves. The page's open sockets turn them away from now on, so that they go by POST. */
export async function routeMoves(page: Page, handler: (route: Route) => unknown, options?: { times: number }) {
  await page.route(/\/moves/, handler, options);
  await page.evaluate(() => {
    const refusing = <Frame>(send: (frame: Frame) => void) =>
      function (this: EventTarget, frame: Frame) {
        if (!String(frame).includes('"move_id"')) send.call(this, frame);
        else this.dispatchEvent(new MessageEvent("message", { data: '{"problem":{"status":503}}' }));
      };
    WebSocket.prototype.send = refusing(WebSocket.prototype.send);
    MessagePort.prototype.postMessage = refusing(MessagePort.prototype.postMessage);
  });
}

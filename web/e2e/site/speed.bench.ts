// Reports how fast the site starts and answers at phone size, with the whole browser slowed four times.
// Run it with `npm run bench`. It judges nothing. SLOWDOWN=1 gives the figures at full speed.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { standStill } from "../coach-player";
import { finger } from "../county-town-hands";
import { nextDecision, phone, type Schemas, Server, startGame } from "../harness";
import { buildSite } from "../harness/build";
import { slowDown } from "../harness/slowdown";
import { click, decide } from "../nuclear-war/player";
import { test as base, keptOffline } from "./device";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

declare global {
  /** In milliseconds, by what they are the times of. */
  var times: Record<string, number[]>;
}

function report(name: string, times: number[] = []) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => Math.round(sorted[Math.round((sorted.length - 1) * share)] ?? Number.NaN);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)}, worst ${at(1)} (${times.length} samples)`);
}

/** Runs before the page's scripts, and times what a person waits for. */
function watch() {
  globalThis.times = {};
  const note = (name: string, time: number) => (times[name] = [...(times[name] ?? []), time]);
  let tapped = 0;
  addEventListener("submit", () => (tapped = performance.now()), true);
  const seen = new Set<Element>();
  new MutationObserver(() => {
    for (const [name, part] of Object.entries({ home: ".game-card", board: ".stage[data-status]" })) {
      const found = document.querySelector(part);
      if (!found || seen.has(found)) continue;
      seen.add(found);
      requestAnimationFrame(() => setTimeout(() => note(name, performance.now() - (name === "board" ? tapped : 0))));
    }
  }).observe(document, { subtree: true, childList: true });

  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (frame, options) {
    const [id, sent] = [/"move_id":(\d+)/.exec(String(frame))?.[1], performance.now()];
    const answered = ({ data, timeStamp }: MessageEvent) => {
      if (!String(data).includes(`"answers":${id}`)) return;
      note("move", timeStamp - sent);
      requestAnimationFrame(() => setTimeout(() => note("paint", performance.now() - sent)));
      this.removeEventListener("message", answered);
    };
    if (id) this.addEventListener("message", answered);
    postMessage.call(this, frame, options as StructuredSerializeOptions);
  };
}

/** How long a fixed sum takes in a worker. */
const spin = (page: Page) =>
  page.evaluate(() => {
    const code = "let t=performance.now(),x=1;for(let i=0;i<1e8;i++)x=(x*3+i)|0;postMessage([performance.now()-t,x])";
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    return new Promise<number>((resolve) => (worker.onmessage = ({ data }) => resolve(data[0])));
  });

/** Pauses cost more than they last, so this corrects them until the sum takes as long as it should. */
async function slowDownExactly(browser: Browser, page: Page) {
  const median = async () => [await spin(page), await spin(page), await spin(page)].toSorted((a, b) => a - b)[1] ?? 0;
  const full = await median();
  for (let [asked, tries] = [SLOWDOWN, 1]; ; tries++) {
    const restore = await slowDown(browser, asked);
    const found = (await median()) / full;
    if (Math.abs(found / SLOWDOWN - 1) < 0.08 || tries === 6) {
      console.log(`a worker is slowed ${found.toFixed(1)} times`);
      return restore;
    }
    await restore();
    asked = Math.max(1, (asked * SLOWDOWN) / found);
  }
}

/** A site that has been visited once, with real chance, and bots that go by the clock. */
const test = base.extend<{ slowed: undefined }>({
  slowed: [
    async ({ page, files, browser }, use) => {
      files.folder = mkdtempSync(join(tmpdir(), "sandtable-site-"));
      buildSite(files.folder, { seeded: false });
      await page.addInitScript(watch);
      await page.goto(files.url);
      await keptOffline(page);
      await page.goto(`${files.url}licences.txt`);
      const restore = await slowDownExactly(browser, page);
      await use(undefined);
      await restore();
      rmSync(files.folder, { recursive: true });
    },
    { auto: true },
  ],
});

test.use({ ...phone, serviceWorkers: "allow" });
test.setTimeout(1_800_000);

const timesIn = (page: Page) => page.evaluate(() => times);

for (const game of ["nuclear-war", "county-town"]) {
  test(`starting ${game}`, async ({ page, files }) => {
    const found = {
      "opening to the home page": [],
      "Start to the board": [],
      "opening to a saved game": [],
    } as typeof times;
    const note = async (name: string, part: string) =>
      found[name]?.push((await (await page.waitForFunction((part) => times[part]?.[0], part)).jsonValue()) ?? 0);
    for (let run = 0; run < 5; run++) {
      await page.goto(`${files.url}licences.txt`);
      await page.goto(files.url);
      await note("opening to the home page", "home");
      await page.locator(`a[href$="/new/${game}"]`).tap();
      await page.locator("button[type=submit]").tap();
      await note("Start to the board", "board");
      await page.reload();
      await note("opening to a saved game", "board");
    }
    for (const [name, samples] of Object.entries(found)) report(name, samples);
  });

  test(`the speed of hard in ${game}`, async ({ page, server, files }) => {
    await page.goto(files.url);
    await page.locator(`a[href$="/new/${game}"]`).tap();
    await page.locator("button[type=submit]").waitFor();
    const native = new Server();
    await native.start();
    async function seconds(host: Server) {
      const [began, body] = [performance.now(), JSON.stringify({ game, bot: "hard", games: 1 })];
      await (await fetch(`${host.url}/api/editions/balance`, { method: "POST", body })).text();
      return (performance.now() - began) / 1000;
    }
    // One game keeps the server to one core. The first runs warm the browser's compiler.
    const ratios = [];
    for (let run = 0; run < 6; run++) ratios.push((await seconds(server)) / (await seconds(native)));
    console.log(
      `the same game of hard bots takes ${ratios.map((ratio) => ratio.toFixed(1))} times as long as natively`,
    );
    await native.remove();
  });

  test(`${game} against hard`, async ({ page, server, files }) => {
    await page.goto(files.url);
    await page.locator(`a[href$="/new/${game}"]`).tap();
    await page.locator("button[type=submit]").waitFor();
    const [moves, paints]: [number[], number[]] = [[], []];
    while (moves.length < 15) {
      await startGame(page, server, { game, seats: ["human", "bot:hard"] });
      while ((await nextDecision(page)) !== "over") {
        if (game === "county-town") await standStill(page, finger(page));
        else await decide(page, click);
      }
      const { move = [], paint = [] } = await timesIn(page);
      moves.push(...move);
      paints.push(...paint);
    }
    report("from a move to its answer", moves);
    report("from a move to the paint after its answer", paints);

    // Two hard bots think without a pause, behind the home page.
    await page.goto("/");
    await page.locator(".your-game").first().waitFor();
    const { id } = await server.call<Schemas["Invitation"]>("/api/tables", { game, seats: ["bot:hard", "bot:hard"] });
    const thinking = await page.evaluate(async (table) => {
      const found = { frames: [] as number[], calls: [] as number[], decisions: [] as number[] };
      const { port1, port2 } = new MessageChannel();
      let [moved, framed, asked, over] = [0, 0, 0, false];
      port1.onmessage = ({ data }) => {
        const [frame, now] = [JSON.parse(data), performance.now()];
        if (frame.pong) {
          found.calls.push(now - asked);
          setTimeout(ping, 50);
          return;
        }
        if (moved) found.decisions.push(now - moved);
        [moved, over] = [now, frame.over];
      };
      function ping() {
        asked = performance.now();
        port1.postMessage('{"ping":1}');
      }
      engineWorker?.postMessage({ kind: "follow", table }, [port2]);
      ping();
      while (!over) {
        const now = await new Promise(requestAnimationFrame);
        if (framed) found.frames.push(now - framed);
        framed = now;
      }
      return found;
    }, id);
    report("from frame to frame while bots think", thinking.frames);
    report("the engine's answer while bots think", thinking.calls);
    report(
      "a decision of hard that takes over 150 ms",
      thinking.decisions.filter((time) => time > 150),
    );
  });
}

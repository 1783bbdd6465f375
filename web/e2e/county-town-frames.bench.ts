// Reports the County Town board's frame times at phone size with the CPU slowed four times.
// Run it with `npm run bench`. It judges nothing. SLOWDOWN=1 gives the figures at full speed.
import type { Page } from "@playwright/test";
import { action, settled } from "./county-town-hands";
import { edition } from "./county-town-player";
import { nextDecision, phone, startGame, test } from "./harness";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);

test.use({ ...phone, deviceScaleFactor: 2, pace: "normal" });

/** `busy` is the CPU time of the page's main thread, which other work on the machine hardly changes. */
function report(name: string, times: number[], busy: number) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor((sorted.length - 1) * share)]?.toFixed(1);
  console.log(
    `${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms (${times.length} samples); main thread ${(busy / times.length).toFixed(1)} ms each`,
  );
}

/** The gaps between frames while something is done. */
async function framesDuring(page: Page, act: () => Promise<unknown>): Promise<number[]> {
  const frames = await page.evaluateHandle(() => {
    const frames = { times: [] as number[], watching: true };
    const note = (time: number) => frames.times.push(time) && frames.watching && requestAnimationFrame(note);
    requestAnimationFrame(note);
    return frames;
  });
  await act();
  const times = await frames.evaluate((frames) => Object.assign(frames, { watching: false }).times);
  return times.slice(1).map((time, i) => time - (times[i] ?? time));
}

/** From each click on a space until the frame that shows its effect has been painted. */
const timesToChoose = (page: Page, spaces: string[]) =>
  page.evaluate(async (spaces) => {
    const times = [];
    for (const space of spaces) {
      const start = performance.now();
      document.querySelector<HTMLElement>(`[data-space="${space}"]`)?.click();
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      times.push(performance.now() - start);
      await new Promise((rested) => setTimeout(rested, 100));
    }
    return times;
  }, spaces);

test("frame times", async ({ page, server }) => {
  const table = await startGame(page, server, { game: "county-town", edition, seats: ["human", "human"] });
  for (const placed of [6, 13, 17, 23]) {
    await action(page, "deploy").tap();
    await nextDecision(page, placed - 1);
  }
  await page.locator(".ct-tool-all").tap();
  await settled(page);
  await page.locator('[data-space="F9"]').tap();
  await settled(page);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  async function busy() {
    const { metrics } = await browser.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0) * 1000;
  }
  async function measure(name: string, sample: () => Promise<number[]>) {
    const before = await busy();
    const times = await sample();
    report(name, times, (await busy()) - before);
  }

  // Regiments never share a hex, so each click selects another one and moves none.
  const { units } = (await table.view()).state as { units: Record<string, string> };
  await measure("selecting a unit, click to paint", async () => {
    return timesToChoose(
      page,
      Array.from({ length: 40 }, (_, i) => (i % 2 ? units.new1 : units.new2) ?? ""),
    );
  });

  async function gesture(fingers: (swing: number) => { x: number; y: number }[]) {
    for (let step = 0; step <= 180; step++) {
      const touchPoints = fingers(Math.sin(step / 14));
      await browser.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  const pan = () => gesture((swing) => [{ x: 180 + swing * 110, y: 300 + swing * 60 }]);
  const pinch = () => gesture((swing) => [-1, 1].map((side) => ({ x: 180 + side * (70 + swing * 35), y: 300 })));
  await measure("panning, between frames", () => framesDuring(page, pan));
  await measure("pinching, between frames", () => framesDuring(page, pinch));
});

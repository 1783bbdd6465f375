import { Worker } from "node:worker_threads";
import type { Browser } from "@playwright/test";

const cycle = `
  const { workerData: { ids, times, state } } = require("node:worker_threads");
  const send = (signal) => { for (const id of ids) try { process.kill(id, signal); } catch {} };
  while (Atomics.load(state, 0) === 0) {
    send("SIGSTOP");
    Atomics.wait(state, 0, 0, 2 * (times - 1));
    send("SIGCONT");
    Atomics.wait(state, 0, 0, 2);
  }`;

/**
 * Slows a browser's present processes until the result is called, by letting them run for 2 ms at a time.
 * DevTools' own throttle leaves workers at full speed. It needs Linux or macOS.
 */
export async function slowDown(browser: Browser, times: number): Promise<() => Promise<unknown>> {
  const devtools = await browser.newBrowserCDPSession();
  const ids = (await devtools.send("SystemInfo.getProcessInfo")).processInfo.map(({ id }) => id);
  const state = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(cycle, { eval: true, workerData: { ids, times, state } });
  const ended = new Promise((resolve) => worker.on("exit", resolve));
  return () => {
    Atomics.store(state, 0, 1);
    return ended;
  };
}

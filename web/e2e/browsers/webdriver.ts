import { expect } from "@playwright/test";
import type { Browser } from "./browser";

/** Starts a browser through the WebDriver server at an address. */
export async function openSession(driver: string, capabilities: object): Promise<Browser> {
  async function call(path: string, body?: object, method = body ? "POST" : "GET") {
    const response = await fetch(driver + path, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(120_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => call("/status")).toPass({ timeout: 60_000 });
  const session = `/session/${(await call("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  const run: Browser["run"] = (script, argument) =>
    call(`${session}/execute/sync`, { script: `return (${script})(${JSON.stringify(argument)})`, args: [] });
  const move = (x: number, y: number) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 });
  const mouse = (...actions: object[]) =>
    call(`${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });

  return {
    run,
    open: (url) => call(`${session}/url`, { url }),
    moveTo: (x, y) => mouse(move(x, y)),
    clickAt: (x, y) => mouse(move(x, y), { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }),
    async resize(width, height) {
      // WebDriver sizes the window, with its frame and toolbar.
      const frame = await run(() => ({ width: outerWidth - innerWidth, height: outerHeight - innerHeight }));
      await call(`${session}/window/rect`, { width: width + frame.width, height: height + frame.height });
      await expect.poll(() => run(() => [innerWidth, innerHeight])).toEqual([width, height]);
    },
    picture: async () => Buffer.from(await call(`${session}/screenshot`), "base64"),
    quit: () => call(session, undefined, "DELETE"),
  };
}

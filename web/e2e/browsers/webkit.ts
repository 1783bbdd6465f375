import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type Browser, findProgram } from "./browser";
import { openSession } from "./webdriver";

export const webkitMissing = ["WebKitWebDriver", "Xvfb"].find((name) => !findProgram(name));

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Starts WebKitGTK, which shares Safari's engine, on a screen of its own. */
export async function startWebKit(): Promise<Browser> {
  const started: ChildProcess[] = [];
  const stop = () => {
    for (const child of started) child.kill();
  };
  try {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]);
    started.push(screen);
    screen.stderr.resume();
    const [display] = await once(screen.stdout, "data");
    const port = await freePort();
    const env = {
      PATH: process.env.PATH,
      HOME: process.env.HOME,
      DISPLAY: `:${String(display).trim()}`,
      LANG: "C.UTF-8",
      NO_AT_BRIDGE: "1",
    };
    started.unshift(spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" }));
    const browser = await openSession(`http://127.0.0.1:${port}`, {});
    return { ...browser, quit: () => browser.quit().finally(stop) };
  } catch (error) {
    stop();
    throw error;
  }
}

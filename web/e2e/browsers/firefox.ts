import { launch } from "puppeteer-core";
import { type Browser, findProgram } from "./browser";

const executablePath = process.env.FIREFOX || findProgram("firefox-esr", "firefox");

export const firefoxMissing = executablePath ? undefined : "Firefox";

export async function startFirefox(): Promise<Browser> {
  const firefox = await launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    // Puppeteer turns off updates and telemetry. With no names to look up, nothing else can call out.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0, "intl.accept_languages": "en" },
  });
  const page = await firefox.newPage();
  return {
    open: async (url) => void (await page.goto(url, { timeout: 0 })),
    run: (script, argument) => page.evaluate(`(${script})(${JSON.stringify(argument)})`) as Promise<never>,
    moveTo: (x, y) => page.mouse.move(x, y),
    clickAt: (x, y) => page.mouse.click(x, y),
    resize: (width, height) => page.setViewport({ width, height }),
    picture: async () => Buffer.from(await page.screenshot()),
    quit: () => firefox.close(),
  };
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The browser named by $CHROMIUM, or else one on the PATH, or else Playwright's own. */
function chromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  return process.env.CHROMIUM || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/harness/build.ts",
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  projects: [
    { name: "server", testIgnore: "site/**" },
    // A test that needs a second device, or a network to lose, is tagged @server. One that watches calls is tagged @calls.
    { name: "site", testIgnore: "browsers/**", grepInvert: /@server/, use: { serviceWorkers: "block" } },
  ],
  use: {
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium(),
      // Browsers trust loopback as they trust HTTPS. Under this name it is as plain as a home network.
      args: ["--host-resolver-rules=MAP sandtable.test 127.0.0.1", "--no-proxy-server", "--disable-gpu"],
    },
  },
});

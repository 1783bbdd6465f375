// The first visit: what it costs, what shows meanwhile, and what is said when the engine cannot come.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, expectAccessible, locales, nextDecision, phone } from "../harness";
import { siteFolder } from "../harness/build";
import { meter } from "../harness/meter";
import { button } from "../harness/tables";
import { isEngine, test } from "./device";

test.use(phone);

test.describe("in Japanese, which takes the most bytes", () => {
  test.use({ locale: locales.ja });

  test("the home page loads at most 60 kB beside the engine", async ({ page, files }) => {
    files.compresses = true;
    const loaded = meter(page, /-engine\.(js|wasm\.zst)$/);
    await page.goto(files.url);
    await expect(page.locator(".game-card")).toHaveCount(2);
    const bytes = await loaded();
    console.log(`the site's home page: ${bytes} bytes`);
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThanOrEqual(60_000);
  });
});

test("the engine, with its script, is at most 2.5 MB", () => {
  const names = readdirSync(join(siteFolder, "assets")).filter((name) => name.includes("-engine."));
  const bytes = names.reduce((sum, name) => sum + statSync(join(siteFolder, "assets", name)).size, 0);
  console.log(`the engine: ${bytes} bytes`);
  expect(names).toHaveLength(2);
  expect(bytes).toBeLessThanOrEqual(2_500_000);
});

test("the home page shows with progress before the engine arrives, and Play waits for it", async ({ page, files }) => {
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  files.rewrite = (name, content) => (isEngine(name) ? arrived.then(() => content) : content);
  await page.goto(files.url);
  const progress = page.getByRole("progressbar", { name: "Loading the games" });
  await expect(progress).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play" }).first().tap();
  await expect(progress).toBeVisible();
  arrive();
  await button(page, "Start the game").tap();
  await nextDecision(page);
  await expect(progress).toHaveCount(0);
});

for (const [trouble, spoil] of Object.entries({
  missing: () => undefined,
  "cut short": (content: Buffer) => content.subarray(0, 1_000_000),
})) {
  test(`an engine that is ${trouble} is reported, and fetched again`, async ({ page, files }) => {
    files.rewrite = (name, content) => (isEngine(name) ? spoil(content) : content);
    await page.goto("/new/county-town");
    await expect(page.getByRole("alert")).toContainText("The games did not finish loading");
    files.rewrite = (_, content) => content;
    await button(page, "Try again").tap();
    await expect(button(page, "Start the game")).toBeVisible();
  });
}

test("a browser without WebAssembly is told so", async ({ page, files }) => {
  files.rewrite = (name, content) =>
    name.endsWith("-engine.js") ? Buffer.concat([Buffer.from("delete self.WebAssembly;"), content]) : content;
  await page.goto("/new/county-town");
  await expect(page.getByRole("alert")).toContainText("could not run the games");
});

test("the form says what needs a server, and offers none of it", async ({ page }) => {
  await page.goto("/new/county-town");
  await expect(page.getByText("Playing with distant friends needs a server.")).toBeVisible();
  await expect(page.getByText(/by link/)).toHaveCount(0);
  await page.getByRole("link", { name: "How that works" }).tap();
  await expect(page.getByRole("main")).toContainText(/What needs a server.*owner could see or change them/);
});

// Flight mode, the home screen, the one-file page, and a new version.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, movesShown, nextDecision, type Schemas } from "../harness";
import { buildSite, siteFolder } from "../harness/build";
import { button } from "../harness/tables";
import { goHome, isEngine, keptOffline, makeAMove, openDevicePage, playToEnd, startFromHome, test } from "./device";

test.use({ serviceWorkers: "allow" });

for (const game of ["nuclear-war", "county-town"]) {
  test(`after one visit, ${game} is played to its end with the network off`, async ({ page, context, files }) => {
    await page.goto(files.url);
    await keptOffline(page);
    await files.stop();
    await context.setOffline(true);
    await page.reload();
    await startFromHome(page, game);
    await page.reload();
    await expect(page.locator(".banner.offline")).toHaveCount(0);
    await playToEnd(page, game);
    await page.getByRole("link", { name: /Why did I lose|Ask the coach/ }).click();
    await expect(page.locator(".coach-panel")).toHaveAttribute("data-kind", "overview", { timeout: 120_000 });
  });
}

test("after one visit in English, every language and part opens with the network off", async ({ page, files }) => {
  await page.goto(files.url);
  await openDevicePage(page);
  await expect(page.getByText("Ready. Everything works with no connection")).toBeVisible();
  await files.stop();
  const pages = {
    "/manual/nuclear-war": ".manual section",
    "/learn/county-town/next": ".coach",
    "/ladder/county-town": ".lessons a, .ladder a",
    "/puzzles/county-town": ".puzzle-list a",
    "/editor/county-town": ".ed-actions",
  };
  for (const [language, script] of Object.entries({ zh: /\p{sc=Han}/u, ja: /\p{sc=Hiragana}|\p{sc=Katakana}/u })) {
    await page.evaluate((language) => (localStorage["sandtable.language"] = JSON.stringify(language)), language);
    await page.reload();
    for (const [address, part] of Object.entries(pages)) {
      await page.goto(`${files.url}#${address}`);
      await expect(page.locator(part).first()).toContainText(script);
    }
  }
});

test("a first visit that is cut short says so, and tries again", async ({ page, files }) => {
  files.rewrite = (name, content) => (name === "licences.txt" ? undefined : content);
  await page.clock.install();
  await page.goto(`${files.url}#/device`);
  await expect(page.getByText("Not ready")).toBeVisible();
  files.rewrite = (_, content) => content;
  await page.clock.fastForward(30_000);
  await expect(page.getByText("Ready. Everything works")).toBeVisible();
});

test("it can be installed, and starts at its own path", async ({ page, context, files }) => {
  await page.goto(files.url);
  const devtools = await context.newCDPSession(page);
  const { manifest } = await devtools.send("Page.getAppManifest", {});
  expect(manifest).toMatchObject({ startUrl: files.url, scope: files.url, display: "kStandalone" });
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser is always a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("sandtable.html plays by itself, and keeps its game over a reload", async ({ page, context }) => {
  const file = pathToFileURL(join(siteFolder, "sandtable.html")).href;
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(request.url().split("#")[0] ?? ""));
  await context.setOffline(true);
  await page.goto(file);
  await startFromHome(page, "nuclear-war");
  const moves = await makeAMove(page);
  await page.reload();
  await nextDecision(page);
  expect(await movesShown(page)).toBe(moves);
  await playToEnd(page, "nuclear-war");
  await button(page, "Send as a link").click();
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/^sandtable\.html#\/open\/1\./);
  expect(fetched.filter((url) => url !== file && !/^(blob|data):/.test(url))).toEqual([]);
});

test("a new version waits until it is whole and no tab is in a game", async ({ page, context, files, server }) => {
  const next = mkdtempSync(join(tmpdir(), "sandtable-site-"));
  buildSite(next, { version: "next" });
  const running = async () => (await server.call<Schemas["Offer"]>("/api/games")).version;
  /** Has the browser look for a new version, and returns what became of it. */
  const update = (tab: Page) =>
    tab.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const found = registration.installing ?? registration.waiting;
      while (found?.state === "installing") await new Promise((changed) => (found.onstatechange = changed));
      return found?.state;
    });

  await page.goto(files.url);
  await keptOffline(page);
  await startFromHome(page, "nuclear-war");
  files.folder = next;
  files.rewrite = (name, content) => (isEngine(name) ? content.subarray(1) : content);
  expect(await update(page)).toBe("redundant");
  files.rewrite = (_, content) => content;
  expect(await update(page)).toBe("installed");

  await page.reload();
  await nextDecision(page);
  const other = await context.newPage();
  await other.goto(files.url);
  await expect(other.locator(".your-game")).toHaveCount(1);
  const moves = await makeAMove(page);
  expect(await running()).toBe("test");

  await other.close();
  await Promise.all([page.waitForEvent("load"), goHome(page)]);
  await files.stop();
  await page.locator(".your-game a").click();
  await nextDecision(page);
  expect(await movesShown(page)).toBe(moves);
  await files.start();
  expect(await running()).toBe("next");
  rmSync(next, { recursive: true });
});

// Games of thousands of moves, on a phone, against a server that keeps its usual rate limits.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { test as base, expect, makeTable, onSite, phone, type Schemas, Server, sitAt } from "./harness";
import { binary } from "./harness/build";
import { Site } from "./harness/site";
import { button } from "./harness/tables";

const endless = {
  extends: "dice",
  ...{ warheads: [], carriers: [], anti_missiles: [], secrets: [] },
  propaganda: [{ id: "prop1", copies: 70, amount: 1 }],
};
const populous = { extends: "dice", population: [{ value: 150, copies: 40 }] };

/** A database that the first release left with six random bots still playing the endless edition. */
const stored = { file: join(import.meta.dirname, "data", "past-the-limit.db.gz"), id: "srxjwatj2pkz3vle" };

const stoppedText = /stopped with no winner.*20,?000 moves/;
/** Far fewer than these games have. */
const mostSteps = 1500;

const test = base.extend<{ frugal: undefined }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const server = project.name === "site" ? new Site() : new Server(1, []);
      writeFileSync(server.database, gunzipSync(readFileSync(stored.file)));
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: "worker" },
  ],
  // Fails a test in which a call was refused, or brought a long game whole.
  frugal: [
    async ({ page }, use) => {
      const faults: string[] = [];
      page.on("response", async (response) => {
        if (!response.url().includes("/api/")) return;
        const body = await response.json().catch(() => ({}));
        const count = (body.steps ?? body.history?.steps ?? body.points ?? []).length;
        if (!response.ok() || count > mostSteps) faults.push(`${response.url()}: ${response.status()}, ${count} steps`);
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
test.use(phone);

/** The record of six random bots' game, which is the same every time. */
async function simulate(server: Server, edition: object): Promise<{ moves: string[] }> {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-long-"));
  const flags = ["--edition", "-", "--players", "6", "--bots", "random", "--games", "1", "--seed", "1"];
  execFileSync(binary, ["sim", "nuclear-war", ...flags, "--records", folder], { input: JSON.stringify(edition) });
  const file = readFileSync(join(folder, readdirSync(folder)[0] ?? ""), "base64");
  rmSync(folder, { recursive: true });
  return (await server.call<{ record: { moves: string[] } }>("/api/replay", { file, from: 20_000 })).record;
}

async function endlessAfter(server: Server, moves: number) {
  const record = await simulate(server, endless);
  return { ...record, moves: record.moves.slice(0, moves) };
}

const bots = (count: number) => Array<string>(count).fill("bot:random");
const showsMove = (page: Page, move: number) => expect(page.locator(".stage")).toHaveAttribute("data-moves", `${move}`);

async function goToMove(page: Page, move: number) {
  await page.getByLabel("Move", { exact: true }).fill(String(move));
  await showsMove(page, move);
}

async function openFile(page: Page, text: string) {
  await page.goto("/review");
  const file = { name: "long.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByLabel("Choose a file").setInputFiles(file);
}

/** Follows a stopped table from its end screen through its review to its record. */
async function reviewStopped(page: Page, id: string, moves: number) {
  await page.goto(`/t/${id}`);
  const end = page.getByRole("dialog", { name: "Nobody wins" });
  await expect(end).toContainText(stoppedText);
  await expect(end.getByRole("figure").first()).toContainText(`Move ${moves}`);
  await expect(onSite() ? end.getByText(/come from the device/) : end.locator(".dice-check > .passed")).toBeVisible();
  await expect(end.getByText(/A record holds only the first/)).toHaveCount(moves > 20_000 ? 1 : 0);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the record").click()]);
  const record = readFileSync(await download.path(), "utf8");

  await end.getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".transport-count")).toHaveText(`${moves} / ${moves}`);
  await expect(page.locator(".prompt")).toContainText(stoppedText);
  for (const move of [3000, 0, moves - 1]) {
    await goToMove(page, move);
    await expect(page.locator(".stage")).not.toHaveAttribute("data-status", "over");
  }
  await button(page, "Chances").click();
  await expect(page.getByRole("figure", { name: "Chance to win" })).toContainText(`Move ${moves}`);

  await openFile(page, record);
  await showsMove(page, 20_000);
  await expect(page.locator(".prompt")).toContainText(stoppedText);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await goToMove(page, 12_345);
}

test("a table stops at 20,000 moves while it is watched, and is reviewed to the end", async ({ page, server }) => {
  const table = await makeTable(server, { record: await endlessAfter(server, 18_000), seats: ["human", ...bots(5)] });
  await sitAt(page, table);
  await server.call(`/api/tables/${table.id}/preferences`, { stand_in: "random" }, table.tokens.p1, "PUT");
  await expect(page.getByRole("dialog", { name: "Nobody wins" })).toContainText(stoppedText, { timeout: 200_000 });
  await showsMove(page, 20_000);
  await reviewStopped(page, table.id, 20_000);
});

test("a longer table of the first release opens, stopped", { tag: "@server" }, async ({ page, server }) => {
  const { moves } = await server.call<Schemas["View"]>(`/api/tables/${stored.id}`);
  expect(moves).toBeGreaterThan(22_000);
  await reviewStopped(page, stored.id, moves);
});

test("a running game past 3,000 moves opens and plays on, and its log pages to the start", async ({ page, server }) => {
  const table = await makeTable(server, { record: await endlessAfter(server, 3200), seats: ["human", ...bots(5)] });
  await sitAt(page, table);
  for (let turn = 0; turn < 2; turn++) {
    await expect.poll(async () => (await table.view()).legal.length).toBeGreaterThan(0);
    const { moves, legal } = await table.view();
    await showsMove(page, moves);
    await expect(page.locator(".stage")).toHaveAttribute("data-status", "turn");
    if (turn === 0) await table.move("p1", legal[0] ?? "");
  }

  await button(page, "Log").click();
  const lines = page.locator(".log li");
  const latest = await lines.allTextContents();
  const turn = async (name: string) => {
    await button(page, name).click();
    await expect(lines.first()).toBeAttached();
    expect(await lines.count()).toBeLessThan(2 * mostSteps);
  };
  for (let pages = 0; pages < 5; pages++) await turn("Earlier moves");
  await expect(button(page, "Earlier moves")).toHaveCount(0);
  for (let pages = 0; pages < 5; pages++) await turn("Later moves");
  await expect(button(page, "Later moves")).toHaveCount(0);
  expect(await lines.allTextContents()).toEqual(latest);
});

test("a long game's review has its winner at its last move, and outlasts a failed fetch", { tag: "@calls" }, async ({
  page,
  server,
}) => {
  const record = await simulate(server, populous);
  const last = record.moves.length;
  expect(last).toBeGreaterThan(4000);
  await openFile(page, JSON.stringify(record));
  await showsMove(page, last);
  await expect(page.locator(".stage")).toHaveAttribute("data-status", "over");
  await goToMove(page, 3000);
  await expect(page.locator(".stage")).toHaveAttribute("data-status", "waiting");

  await goToMove(page, 2500);
  await button(page, "Step back").click();
  await expect(page.locator(".stage")).toHaveAttribute("data-moves", /^249\d$/);
  await page.route("**/api/replay/history", (route) => route.abort());
  await page.getByLabel("Move", { exact: true }).fill("10");
  await expect(button(page, "Try again")).toBeVisible();
  await expect(page.locator(".stage")).toHaveAttribute("data-moves", /^249\d$/);
  await page.unrouteAll();
  await button(page, "Try again").click();
  await showsMove(page, 10);
});

// Follows docs/adding-a-game.md on a copy of the repository: applies each diff, runs each command, and plays Pig.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { test as base, expect, expectAccessible, movesShown, nextDecision, phone, type Schemas } from "./harness";
import { button } from "./harness/tables";

const root = join(import.meta.dirname, "..", "..");
// Always the same folder, since Go's build cache goes by path.
const copy = join(root, "web", ".e2e", "adding-a-game");
const env = {
  ...process.env,
  GIT_CEILING_DIRECTORIES: dirname(copy),
  GOFLAGS: "-tags=seeded -buildvcs=false",
  SANDTABLE_LISTEN: "127.0.0.1:0",
  SANDTABLE_DB: join(copy, "tables.db"),
  SANDTABLE_NO_BROWSER: "true",
};

/** Copies all but what tools leave behind, and lends the copy this install of the client's packages. */
function copyRepository() {
  rmSync(copy, { recursive: true, force: true });
  mkdirSync(copy, { recursive: true });
  const skipped = /^(\..*|sandtable|release|web\/(\..*|node_modules|test-results))$/;
  const wanted = (path: string) => !skipped.test(relative(root, path).replaceAll(sep, "/"));
  // Node copies no folder into itself, so "web" goes entry by entry.
  const entries = (folder: string) => readdirSync(folder).map((name) => join(folder, name));
  for (const path of [...entries(root), ...entries(join(root, "web"))]) {
    if (wanted(path) && path !== join(root, "web")) cpSync(path, join(copy, relative(root, path)), { recursive: true });
  }
  symlinkSync(join(root, "web", "node_modules"), join(copy, "web", "node_modules"));
}

/** The guide's steps in order: each diff, and each line of each bash fence. */
function readSteps(): { command: string; input?: string }[] {
  const guide = readFileSync(join(root, "docs", "adding-a-game.md"), "utf8");
  return [...guide.matchAll(/^```(bash|diff)\n(.*?)^```$/gms)].flatMap(([, language, text = ""]) => {
    if (language === "diff") return [{ command: "git apply", input: text }];
    return text.match(/.+/g)?.map((command) => ({ command })) ?? [];
  });
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use) => {
    copyRepository();
    const steps = readSteps();
    const serve = steps.pop()?.command;
    for (const { command, input } of steps) {
      await base.step(command, () => {
        execFileSync("bash", ["-c", `${command} >&2`], { cwd: copy, env, input, stdio: "pipe" });
      });
    }
    const server = spawn("bash", ["-c", `exec ${serve}`], { cwd: copy, env, stdio: ["ignore", "pipe", "inherit"] });
    const ended = once(server, "exit");
    try {
      const greeting = await Promise.race([once(server.stdout, "data"), ended]);
      const url = /http:\S+/.exec(String(greeting))?.[0];
      if (!url) throw new Error(`the guide's last command, ${serve}, serves nothing`);
      await use(url);
    } finally {
      server.kill();
      await ended;
      rmSync(copy, { recursive: true });
    }
  },
});

test.use(phone);

test("the guide leads to a game of Pig, played to its end against a bot", { tag: "@server" }, async ({ page }) => {
  await page.goto("/");
  const card = page.getByRole("article", { name: "Pig" });
  await expect(card.getByRole("link")).toHaveText(["Play", "Manual"]);
  await card.getByRole("link", { name: "Play" }).click();
  await button(page, "Start the game").click();

  await nextDecision(page);
  await expect(button(page, "Bank")).toHaveAttribute("aria-disabled", "true");
  await expectAccessible(page);
  for (let moves = -1; (await nextDecision(page, moves)) === "turn"; ) {
    moves = await movesShown(page);
    const stake = Number((await page.getByText(/^At stake/).innerText()).match(/\d+/));
    if (stake >= 10 && process.env.E2E_SHOTS) await page.screenshot({ path: join(process.env.E2E_SHOTS, "pig.png") });
    await button(page, stake < 10 ? "Roll" : "Bank").click();
  }

  await expect(page.getByRole("dialog")).toContainText("The goal of 30 is reached.");
  const table = new URL(page.url()).pathname.replace("/t/", "/api/tables/");
  const { over, winners, state } = (await (await page.request.get(table)).json()) as Schemas["View"];
  const { scores } = state as { scores: number[] };
  expect({ over, winners: winners.length }).toEqual({ over: true, winners: 1 });
  expect(Math.min(...scores), "both the player and the bot banked").toBeGreaterThan(0);
  await expect(page.locator(".pig dd strong")).toHaveText(scores.map(String));
});

base("the released program does not list Pig", async ({ page, server }) => {
  const { games } = await server.call<{ games: { name: string }[] }>("/api/games");
  expect(games.map(({ name }) => name)).not.toContain("pig");
  await page.goto("/");
  await expect(page.getByRole("article")).toHaveCount(games.length);
});

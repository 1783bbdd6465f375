import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import ts from "typescript";
import type { Names, NuclearWar } from "../src/games/nuclear-war/shapes";
import nuclearWar from "../src/games/nuclear-war/sounds";
import type { Step } from "../src/shell/game";
import type { synthesise } from "../src/shell/sound/synth";
import { field } from "./county-town-scenes";
import { expect, makeTable, nextDecision, type Seated, type Server, sitAt, test } from "./harness";
import { button, fromMenu } from "./harness/tables";
import { allowSound, allSounds, heard, heardInFull, hide, listen, shaken } from "./sound-ears";

const striker = { population: 40, hand: ["w10", "prop5"], queue: ["w20", "prop5"], carrier: "atlas" };
const target = { population: 90, hand: ["w10", "prop5"], queue: ["polaris", "w10"] };

/** p1 is about to aim a missile. */
async function aim(page: Page, server: Server, seats: string[], second = target) {
  const position = { turn: "p1", players: [striker, second, target] };
  const record = { format: 1, game: "nuclear-war", position, moves: ["draw w10", "place w10"] };
  await listen(page);
  const table = await makeTable(server, { record, seats: ["human", "human", "human"] }, ["Ann", "Ben", "Cai"]);
  await sitAt(page, table, seats);
  return table;
}

async function caughtUp(page: Page, table: Seated) {
  await expect
    .poll(async () => {
      const { moves } = await table.view();
      return page.locator(`.stage[data-moves="${moves}"]:not([data-status=playback])`).count();
    })
    .toBe(1);
}

const lift = (page: Page, name: string) => button(page, `I am ${name}: show me`).click();

test.describe("in playback", () => {
  test.use({ pace: "fast" });

  test("a strike sounds beat by beat, and the blast waits for the dice", async ({ page, server }) => {
    const table = await aim(page, server, ["p2"]);
    await allowSound(page);
    await table.move("p1", "target p2");
    await expect.poll(() => heard(page)).toEqual(["launch", "turn"]);
    await table.move("p2", "pass");
    await caughtUp(page, table);
    const [, , dice, result] = await heardInFull(page);
    expect(dice).toMatchObject({ name: "dice", rolling: true });
    expect(result).toMatchObject({ name: /\d/.test(result?.headline ?? "") ? "blast" : "dud", rolling: false });
  });

  test("a hidden tab only calls its player", async ({ page, server }) => {
    const table = await aim(page, server, ["p2"]);
    await allowSound(page);
    await hide(page);
    await table.move("p1", "target p2");
    await expect.poll(() => heard(page)).toEqual(["turn"]);
  });

  test("beside a big screen a phone only vibrates for its turn", { tag: "@server" }, async ({ page, server }) => {
    const table = await aim(page, server, ["p2"]);
    await allowSound(page);
    const { screen_key } = (await table.view()).table ?? {};
    await page.evaluate(
      ([id, screen_key]) => {
        const socket = new WebSocket(`ws://${location.host}/api/tables/${id}/live`);
        socket.onopen = () => socket.send(JSON.stringify({ screen_key }));
      },
      [table.id, screen_key],
    );
    await expect.poll(async () => (await table.view()).table?.big_screen).toBe(true);
    await table.move("p1", "target p2");
    await expect.poll(() => shaken(page)).toBe(1);
    expect(await heard(page)).toEqual([]);
  });

  test("a shared screen sounds a step once, and says nothing of who is asked", async ({ page, server }) => {
    const table = await aim(page, server, ["p1", "p2", "p3"]);
    await lift(page, "Ann");
    await allowSound(page);
    await table.move("p1", "target p2");
    await lift(page, "Ben");
    await nextDecision(page);
    expect(await heard(page)).toEqual(["launch"]);
    await table.move("p2", "pass");
    await expect.poll(async () => (await heard(page)).slice(0, 2)).toEqual(["launch", "dice"]);
  });

  test("County Town has a die and no blast", async ({ page, server }) => {
    const record = { format: 1, game: "county-town", position: field };
    await listen(page);
    const table = await makeTable(server, { record, seats: ["human", "human"] });
    await sitAt(page, table, ["china"]);
    await allowSound(page);
    await table.move("china", "attack I9 bn2");
    if ((await table.view("china")).legal.includes("fight")) await table.move("china", "fight");
    await caughtUp(page, table);
    expect((await heard(page)).filter((name) => name !== "counter" && name !== "turn")).toEqual(["die"]);
  });
});

test("a seat that always passes is not called to intercept, since that would tell its hand", async ({
  page,
  server,
}) => {
  const table = await aim(page, server, ["p2"], { ...target, hand: ["anti-s", "w10"] });
  await button(page, "Menu").click();
  await page.getByLabel("Always pass").click();
  await expect(page.getByLabel("Always pass")).toBeChecked();
  await expect.poll(async () => (await table.view("p2")).preferences?.always_pass).toBe(true);
  await allowSound(page);
  await table.move("p1", "target p2");
  await nextDecision(page);
  expect([await heard(page), await shaken(page)]).toEqual([[], 0]);
  // Its own turn follows, as it would have with no anti-missile. The steps between are skipped, and so are silent.
  await table.move("p2", "pass");
  await expect.poll(() => heard(page)).toEqual(["turn"]);
  expect(await shaken(page)).toBe(1);
});

test("one mute stops sound and vibration, and lasts", async ({ page, server }) => {
  const table = await aim(page, server, ["p2"]);
  await allowSound(page);
  await fromMenu(page, "Turn sound off");
  await table.move("p1", "target p2");
  await nextDecision(page);
  expect([await heard(page), await shaken(page)]).toEqual([[], 0]);
  await page.reload();
  await fromMenu(page, "Turn sound on");
  await expect(button(page, "Turn sound off")).toBeVisible();
});

test("another tab's settings switch the same mute", { tag: "@server" }, async ({ page, server }) => {
  await aim(page, server, ["p2"]);
  await button(page, "Menu").click();
  const other = await page.context().newPage();
  await other.goto("/");
  await button(other, /English/).click();
  await other.getByLabel("Sound and vibration").uncheck();
  await expect(button(page, "Turn sound on")).toBeVisible();
});

test("a browser with no audio and no vibration plays on", async ({ page, server }) => {
  const table = await aim(page, server, ["p2"]);
  await page.addInitScript(() => {
    Object.assign(globalThis, { AudioContext: undefined });
    Object.assign(navigator, { vibrate: undefined });
  });
  await page.reload();
  await fromMenu(page, "Turn sound off");
  await button(page, "Turn sound on").click();
  await table.move("p1", "target p2");
  expect(await nextDecision(page)).toBe("turn");
});

test("each seat's steps sound as a spectator's do, and at the same times", { tag: "@server" }, async ({ server }) => {
  const seats = ["p1", "p2", "p3"];
  const table = await makeTable(server, { game: "nuclear-war", seats: seats.map(() => "human") });
  const history = async (token?: string) =>
    (await server.call<{ steps: Step<NuclearWar>[] }>(`/api/tables/${table.id}/history`, undefined, token)).steps;
  let secrets = 0;
  // The end shows everything, so the game is looked at on the way.
  for (let turn = 0; turn < 60; turn++) {
    const { over, to_move } = await table.view();
    if (over || !to_move) break;
    if (turn % 10 === 9) {
      const open = await history();
      for (const seat of seats) {
        const own = await history(table.tokens[seat]);
        const parts = (steps: typeof own) => steps.map((step) => nuclearWar.parts(step, { seat } as Names));
        secrets += own.filter(({ events }, at) => JSON.stringify(events) !== JSON.stringify(open[at]?.events)).length;
        expect(parts(own)).toEqual(parts(open));
      }
    }
    const { legal } = await table.view(to_move);
    await table.move(to_move, legal[turn % legal.length] ?? "");
  }
  expect(secrets, "steps that hid something from the spectator").toBeGreaterThan(10);
});

test("every sound is short, audible and far from clipping", { tag: "@server" }, async ({ page }) => {
  const source = readFileSync(new URL("../src/shell/sound/synth.ts", import.meta.url), "utf8");
  const script = ts.transpile(source, { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 });
  await page.addScriptTag({ content: `var exports = {}, require = () => ({}); ${script}` });
  for (const [name, sound] of Object.entries(allSounds)) {
    const { peak, seconds } = await page.evaluate(async (sound) => {
      const context = new OfflineAudioContext(1, 4 * 44_100, 44_100);
      (exports as { synthesise: typeof synthesise }).synthesise(context, sound);
      const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
      const peak = levels.reduce((most, level) => Math.max(most, level));
      return { peak, seconds: levels.findLastIndex((level) => level > 0.001) / context.sampleRate };
    }, sound);
    expect.soft(seconds, name).toBeLessThan(3);
    expect.soft(peak, name).toBeGreaterThan(0.02);
    expect.soft(peak, name).toBeLessThan(["turn", "counter", "die"].includes(name) ? 0.15 : 0.5);
  }
});

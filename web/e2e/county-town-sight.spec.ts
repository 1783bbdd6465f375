// Whatever County Town's texts speak of is on the screen, on a phone too.
import type { Page } from "@playwright/test";
import type { Edition } from "../src/api/games/county-town";
import { action, finger, mouse, settled, spaceOn } from "./county-town-hands";
import { edition, viewOf } from "./county-town-player";
import { always, field, game, seats, siege, startAt } from "./county-town-scenes";
import { expect, makeTable, nextDecision, phone, sitAt, startGame, test } from "./harness";
import { tableShown } from "./ladder-player";

const TOWN = ["TC", "TW", "TNW", "TNE", "TE", "TSE", "TSW"];

async function shoot(page: Page, name: string) {
  await settled(page);
  if (process.env.E2E_SHOTS) await page.screenshot({ path: `${process.env.E2E_SHOTS}/county-town sight ${name}.png` });
}

/** The width of each thing that lies wholly on the stage and under no button. */
function widthsInSight(page: Page, selector: string) {
  return page.locator(".ct-stage").evaluate((stage, selector) => {
    const frame = stage.getBoundingClientRect();
    const { paddingRight, paddingBottom } = getComputedStyle(stage);
    const [right, bottom] = [frame.right - parseFloat(paddingRight), frame.bottom - parseFloat(paddingBottom)];
    return [...stage.querySelectorAll(selector)]
      .map((part) => part.getBoundingClientRect())
      .filter((box) => box.x > frame.x - 2 && box.y > frame.y - 2 && box.right < right + 2 && box.bottom < bottom + 2)
      .map((box) => box.width);
  }, selector);
}

/** Waits for spaces and units to be in sight, at a width of at least `least` pixels. */
async function expectSeen(page: Page, ids: string[], least = 0) {
  const seen = async (id: string) => {
    const widths = await widthsInSight(page, `[data-space="${id}"], [data-unit="${id}"]`);
    return widths.some((width) => width >= least) ? [] : [id];
  };
  await expect.poll(async () => (await Promise.all(ids.map(seen))).flat()).toEqual([]);
}

/** Asks for a hint, and has the server's answer say these moves. */
async function hint(page: Page, moves: string[], other?: string) {
  await page.route(
    /\/hint$/,
    async (route) => {
      const { version } = await (await route.fetch()).json();
      const reason = { key: other ? "hint.move.strike" : "hint.move.end", args: { other }, text: "" };
      await route.fulfill({ json: { version, steps: [{ moves, reason, units: other && [other] }] } });
    },
    { times: 1 },
  );
  await page.getByRole("button", { name: "Hint", exact: true }).click();
  await page.locator(".coach-panel").waitFor();
}

const approach = {
  phase: "china-move",
  units: {
    ...{ bn1: "E10", bn2: "E10", gun: "F12", bn3: "H13", cav: "I14", new1: "C6", kmt358: "C12", kmt321: "J16" },
    ...{ puppet1: "TW", ija1: "TE", raiders: "TC", relief1: "B3", relief2: "L20" },
  },
};
const plan = ["bn1 F11", "bn2 F11", "cav H12", "new1 B5", "kmt358 D13", "kmt321 K18"].map((move) => `move ${move}`);

test.describe("on a phone", () => {
  test.use(phone);

  for (const viewport of [phone.viewport, { width: 320, height: 568 }, { width: 390, height: 844 }]) {
    test(`the town and its ring are one view for a thumb at ${viewport.width} px`, async ({ page, server }) => {
      await page.setViewportSize(viewport);
      await startGame(page, server, { game, edition, seats });
      await action(page, "deploy").waitFor();
      await shoot(page, `set-up ${viewport.width}`);
      await expectSeen(page, TOWN, 44);
      await expectSeen(page, ["bn1", "bn2", "bn3", "hq", "cav", "gun"], 30);
      expect(await widthsInSight(page, ".ct-echo-name")).toHaveLength(6);

      await page.locator(".ct-tool-all").tap();
      await shoot(page, `all ${viewport.width}`);
      await expect.poll(async () => (await widthsInSight(page, "[data-space]")).length).toBe(173);
      await spaceOn(page, "TE").tap();
      await expectSeen(page, TOWN, 44);
    });
  }

  for (const scenario of ["gate", "retreat", "road", "raiders", "walls"]) {
    test(`the scenario ${scenario} opens on both sides' units, after a reload too`, async ({ page, server }) => {
      await page.goto(`/ladder/county-town/${scenario}`);
      await page.getByRole("button", { name: "Start" }).tap();
      await nextDecision(page);
      const { edition } = await server.call<{ edition: Edition }>(`/api/tables/${await tableShown(page)}/edition`);
      async function expectBothSides() {
        await settled(page);
        // The raiders are in the inset, far down the sheet, so the town on the map stands for them.
        const walled = scenario === "raiders";
        if (walled) await expectSeen(page, ["F12", "G13", "H13", "H12"], 44);
        for (const factions of walled ? [/ccp|kmt/] : [/ccp|kmt/, /ija|puppet/]) {
          const units = edition.units.filter(({ faction }) => factions.test(faction));
          const widths = await widthsInSight(page, units.map(({ id }) => `[data-unit="${id}"]`).join());
          expect.soft(Math.max(...widths), `a unit of ${factions}`).toBeGreaterThan(26);
        }
      }
      await shoot(page, `opening ${scenario}`);
      await expectBothSides();
      await action(page, "end_move").tap();
      await action(page, "end_turn").waitFor();
      await page.reload();
      await nextDecision(page);
      await shoot(page, `reloaded ${scenario}`);
      await expectBothSides();
    });
  }

  test("a fight at the wall stays in sight when its odds take the room", async ({ page, server }) => {
    const units = { bn1: "F12", gun: "F12", bn2: "TW", puppet1: "TNW", raiders: "TE" };
    await startAt(page, server, { ...siege, units }, always("DD"));
    await finger(page).choose("TNW");
    await page.locator(".ct-forecast").waitFor();
    await shoot(page, "fight");
    await expectSeen(page, ["TNW", "TW"], 44);
    await expectSeen(page, ["bn1", "gun", "puppet1"], 30);
  });

  test("a hint shows its unit, its goal and the enemy that it names", { tag: "@calls" }, async ({ page, server }) => {
    const table = await startAt(page, server, approach);
    await hint(page, ["move cav H12"], "ija1");
    await shoot(page, "hint");
    await expectSeen(page, ["cav", "H12", "ija1"]);
    await spaceOn(page, "I14").tap();
    await shoot(page, "hint in hand");
    await expectSeen(page, ["TE"], 44);
    await page.locator(".ct-hinted").tap({ force: true });
    await nextDecision(page, 0);
    expect((await viewOf(table)).state.units.cav).toBe("H12");
  });

  test("a whole plan is drawn, in order, and all of it is in sight", { tag: "@calls" }, async ({ page, server }) => {
    await startAt(page, server, approach);
    await hint(page, [...plan, "end"], "puppet1");
    await shoot(page, "plan");
    await expect(page.locator(".ct-plan-step")).toHaveCount(5);
    await expect(page.locator(".ct-step-number.ct-next").first()).toHaveText("1");
    await expectSeen(page, [...plan.flatMap((move) => move.split(" ").slice(1)), "puppet1"]);
  });

  test("a refusal shows the enemy that bars the way", async ({ page, server }) => {
    await startAt(page, server, { phase: "china-move", units: { gun: "D9", relief1: "E10", raiders: "TC" } });
    await finger(page).choose("D9");
    await page.locator(".ct-tool-town").tap();
    await expectSeen(page, TOWN, 44);
    await spaceOn(page, "F11").dispatchEvent("click");
    await expect(page.locator(".toast")).toContainText("The enemy in E10");
    await expectSeen(page, ["relief1"], 30);
  });

  test("a plan of attacks numbers them, with an arrow from each attacking space", { tag: "@calls" }, async ({
    page,
    server,
  }) => {
    const units = { ...siege.units, bn2: "TNW", bn3: "H13", hq: "TSE" };
    await startAt(page, server, { ...siege, units });
    await hint(page, ["attack TW bn1", "join gun", "join bn2", "fight", "attack TE bn3", "join hq", "fight", "end"]);
    await shoot(page, "attacks");
    await expect(page.locator(".ct-step-number")).toHaveText(["1", "2"]);
    await expect(page.locator(".ct-plan-attack.ct-next .ct-arrow")).toHaveCount(2);
    await expectSeen(page, TOWN, 44);
  });

  test("a review shows the fight of whichever step it jumps to", async ({ page, server }) => {
    const position = { phase: "japan-combat", units: { bn1: "F11", raiders: "TW", new1: "K18", relief1: "K19" } };
    const moves = ["attack K18 relief1", "fight", "roll 1", "attack F11 raiders", "fight", "roll 1"];
    const record = { format: 1, game, edition: always("NE"), position, moves };
    const { id } = await startGame(page, server, { game, seats, record });
    await page.goto(`/t/${id}/review?move=3`);
    await expectSeen(page, ["new1", "relief1"], 30);
    await shoot(page, "review");
    await expect(page.locator(".ct-stage .ct-thrust")).toHaveCount(1);
    await page.getByRole("slider").fill("6");
    await expectSeen(page, ["bn1", "raiders"], 30);
  });

  test.describe("in playback", () => {
    test.use({ pace: "slow" });

    test("the opponent's attack is shown, though the whole map was", async ({ page, server }) => {
      const position = { phase: "japan-combat", units: { bn1: "F11", raiders: "TC", new1: "B3", relief1: "B2" } };
      const record = { format: 1, game, edition: always("DR"), position };
      const table = await makeTable(server, { game, seats, record });
      await sitAt(page, table, ["china"]);
      await page.locator(".ct-tool-all").tap();
      await table.move("japan", "attack B3 relief1");
      if ((await viewOf(table)).state.step === "join") await table.move("japan", "fight");
      await expectSeen(page, ["new1", "relief1"], 30);
      await expect(page.locator(".ct-dock")).toHaveAttribute("data-step", "retreat");
      await expectSeen(page, ["B4", "C4"], 44);
    });
  });
});

test("a wide screen follows the printed board", { tag: "@calls" }, async ({ page, server }) => {
  await startAt(page, server, { ...approach, turn: 3 });
  await hint(page, plan, "puppet1");
  await shoot(page, "wide");
  const box = async (selector: string) => (await page.locator(selector).first().boundingBox()) ?? { x: NaN, y: NaN };
  const corner = await box('[data-space="A1"]');
  expect((await box('[data-space="TE"]')).x).toBeLessThan(corner.x);
  expect((await box(".ct-turn-marker")).y).toBeLessThan(corner.y);
  await expect(page.locator(".ct-turn-marker")).toHaveText("3");
  expect((await box('.ct-number:text-is("A1")')).y).toBeGreaterThan(corner.y + 20);
  const { at } = edition.units.find(({ id }: { id: string }) => id === "kmt358");
  await expect(page.locator('[data-unit="kmt358"] .ct-counter-start')).toHaveText(at);
});

test("an attack that is called off does not bring back the last fight's result", async ({ page, server }) => {
  await startAt(page, server, { ...field, shells: 0 }, always("NE"));
  await mouse(page).choose("D9");
  await action(page, "fight").click();
  await expect(page.locator(".ct-outcome")).toBeVisible();
  await mouse(page).choose("I9");
  await shoot(page, "wide fight");
  await action(page, "cancel").click();
  await expect(page.locator(".ct-tip")).toContainText("Choose an enemy marked in red");
  await expect(page.locator(".ct-outcome")).toHaveCount(0);
});

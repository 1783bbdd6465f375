// What the County Town board shows and explains, on positions set up for the purpose.
import type { Page } from "@playwright/test";
import { action, finger, mouse, settled, spaceOn } from "./county-town-hands";
import { edition, viewOf } from "./county-town-player";
import { always, game, seats, siege, startAt } from "./county-town-scenes";
import { expect, expectAccessible, locales, nextDecision, phone, startGame, test } from "./harness";

test("the suggested set-up can be adjusted before it is confirmed", async ({ page, server }) => {
  const table = await startGame(page, server, { game, edition, seats });
  const hand = mouse(page);
  const suggested = Object.fromEntries(
    (await viewOf(table)).help.suggested?.map((move) => move.split(" ").slice(1)) ?? [],
  );
  const { room = {} } = (await viewOf(table)).help;
  const to = Object.keys(room).find((space) => !Object.values(suggested).includes(space)) ?? "";
  await hand.choose(suggested.cav);
  await hand.choose("A2");
  await expect(page.locator(".toast")).toContainText("Besiegers start on the six hexes round the town");
  await expectAccessible(page);
  await hand.choose(to);
  await hand.press(action(page, "deploy"));
  await nextDecision(page, 5);
  expect((await viewOf(table)).state.units).toMatchObject({ ...suggested, cav: to });
});

test("a unit's reach is lit with its costs, and a hex out of reach is explained", async ({ page, server }) => {
  await startAt(page, server, { phase: "china-move", units: { guerrilla1: "D4", relief1: "C3", raiders: "TC" } });
  const hand = mouse(page);
  await expect(page.getByRole("option")).toHaveCount(173);
  await expect(spaceOn(page, "C3")).toHaveAccessibleName(/Relief 1 \(Japanese, strength 5, movement 4\)/);
  await hand.choose("D4");
  await expect(spaceOn(page, "D5")).toHaveAccessibleName("D5, Hills, level 2, can go here for 3");
  await expect(spaceOn(page, "C4")).toHaveAccessibleName("C4, Hills, level 1, enemy zone");
  await hand.choose("C4");
  await expect(page.locator(".toast")).toContainText("Going round to C4 costs 5, and it has 4");
  await expectAccessible(page);
  await hand.choose("C3");
  await expect(page.locator(".ct-range")).toHaveAttribute("d", /^M/);
});

test("a stack fans out, moves as one, and can be joined", async ({ page, server }) => {
  const table = await startAt(page, server, {
    phase: "china-move",
    units: { bn1: "F8", gun: "F8", hq: "D9", cav: "D10", raiders: "TC" },
  });
  const hand = mouse(page);
  await expect(action(page, "next")).toContainText("4");
  await hand.choose("F8");
  await expect(page.locator(".ct-fanned")).toHaveCount(2);
  await page.getByRole("button", { name: "Both" }).click();
  await expect(spaceOn(page, "H11")).not.toHaveAttribute("data-lit");
  await hand.choose("G10");
  await expect(action(page, "next")).toContainText("2");
  await hand.press(action(page, "next"));
  await expect(spaceOn(page, "D10")).toHaveAttribute("aria-selected", "true");
  await hand.choose("D9");
  await hand.press(action(page, "stack"));
  await nextDecision(page, 2);
  expect((await viewOf(table)).state.units).toMatchObject({ bn1: "G10", gun: "G10", hq: "D9", cav: "D9" });
});

test("a fight is weighed before anything is sent", async ({ page, server }) => {
  const table = await startAt(page, server, siege);
  await mouse(page).choose("TW");
  await expect(page.locator(".ct-sum")).toHaveText("Attack 3+1 − defence (1+2) − terrain 1 = 0");
  await expect(page.locator(".ct-results [aria-current]")).toHaveText("0");
  const rows = page.locator(".ct-chances tbody tr");
  await expect(rows.nth(0).locator("td")).toHaveText(["17%", "17%", "33%", "17%", "17%"]);
  await expect(rows.nth(1).locator("td")).toHaveText(["–", "17%", "33%", "17%", "33%"]);
  await expectAccessible(page);
  await page.getByRole("button", { name: /Gun/ }).click();
  await expect(page.locator(".ct-total")).toHaveText("−1");
  await expect(rows).toHaveCount(1);
  expect((await viewOf(table)).moves).toBe(0);
  await page.getByRole("button", { name: "Results table" }).click();
  await expectAccessible(page);
});

test("the choice of who takes a hit says who would be lost", async ({ page, server }) => {
  await startAt(page, server, { ...siege, shells: 0 }, always("AD"));
  await mouse(page).choose("TW");
  await action(page, "fight").click();
  await expect(page.locator('[data-action="disrupt"]')).toHaveText([/1st Bn takes the hit$/, /Lose Italian Gun$/]);
  await expect(page.locator(".ct-outcome")).toContainText("AD The attacker takes a hit");
});

test("an edition with another extent and town is drawn from its own data", async ({ page, server }) => {
  const rows = { A: [1, 5], B: [1, 5], C: [2, 6], D: [2, 6], E: [3, 7] };
  const units = edition.units.filter(({ id }: { id: string }) =>
    ["bn1", "raiders", "guerrilla1", "relief1"].includes(id),
  );
  const bare = { hills1: ["A3"], hills2: [], hills3: [], roads: [], villages: [], place_names: {} };
  const small = { ...edition, ...bare, rows, town: "C4", entries: ["A1"], units };
  const table = await startAt(page, server, { phase: "china-move", units: { bn1: "A2", raiders: "TC" } }, small);
  await expect(spaceOn(page, "B3")).toHaveAccessibleName(/linked to West Gate/);
  await mouse(page).choose("A2");
  await mouse(page).choose("B3");
  await nextDecision(page, 0);
  expect((await viewOf(table)).state.units.bn1).toBe("B3");
});

test.describe("on a phone", () => {
  test.use({ ...phone, locale: locales.ja });

  async function expectFits(page: Page) {
    await settled(page);
    const faults = await page
      .locator(".ct-board")
      .evaluate((board) => [
        ...(board.scrollWidth > board.clientWidth || board.scrollHeight > board.clientHeight
          ? ["the board overflows"]
          : []),
        ...[...board.querySelectorAll("button")]
          .filter((button) => button.offsetWidth > 0 && Math.min(button.offsetWidth, button.offsetHeight) < 44)
          .map((button) => `${button.outerHTML} is under 44 px`),
      ]);
    expect(faults).toEqual([]);
  }

  test("a shell that changes nothing is held in one tap, and a defender's odds are green where good", async ({
    page,
    server,
  }) => {
    const position = { phase: "japan-combat", units: { bn1: "F11", gun: "F11", police: "TW", raiders: "TE" } };
    const table = await startAt(page, server, position);
    const tint = (side: string) =>
      page
        .locator(`.ct-chances td.ct-hurts-${side}`)
        .first()
        .evaluate((cell) => getComputedStyle(cell).backgroundColor);
    await finger(page).choose("F11");
    await expect.poll(() => tint("a")).toBe("rgb(239, 211, 197)");
    await action(page, "fight").tap();
    await expect(action(page, "hold")).toHaveClass(/primary/);
    await expect(action(page, "shell")).not.toHaveClass(/primary/);
    await expect(page.locator(".ct-tip")).toContainText("ここで撃っても確率は変わりません。");
    expect(await tint("a")).toBe("rgb(211, 223, 189)");
    await expectFits(page);
    if (process.env.E2E_SHOTS) await page.screenshot({ path: `${process.env.E2E_SHOTS}/county-town wasted shell.png` });
    await action(page, "hold").tap();
    await expect.poll(async () => (await viewOf(table)).state.step).not.toBe("shell");
    expect((await viewOf(table)).state.shells).toBe(4);
  });

  test("a shell that changes the odds is the main button, and holding it is asked about", async ({ page, server }) => {
    await startAt(page, server, siege);
    await finger(page).choose("TW");
    await action(page, "fight").tap();
    await expect(action(page, "shell")).toHaveClass(/primary/);
    await expect(page.locator(".ct-dock")).not.toContainText("確率は変わりません");
    await action(page, "hold").tap();
    await expect(page.locator("dialog")).toBeVisible();
  });

  test("combat with nothing to attack ends in one tap", async ({ page, server }) => {
    const table = await startAt(page, server, { phase: "china-combat", units: { bn1: "D9", raiders: "TC" } });
    await action(page, "end_turn").tap();
    await expect.poll(async () => (await viewOf(table)).state.phase).not.toBe("china-combat");
  });

  test("a shell, a retreat and an advance fit the screen, and what is final takes a second tap", async ({
    page,
    server,
  }) => {
    const table = await startAt(page, server, siege, always("DR"));
    const hand = finger(page);
    const agree = () => page.locator("dialog .button.primary").tap();
    await hand.choose("TW");
    await expectFits(page);
    await hand.press(action(page, "fight"));
    await hand.press(action(page, "shell"));
    await expect(page.locator("dialog")).toBeVisible();
    expect((await viewOf(table)).state.shells).toBe(4);
    await agree();
    for (const moves of [4, 5]) {
      await nextDecision(page, moves);
      await expect(page.locator(".ct-dock")).toHaveAttribute("data-step", "retreat");
      await expectFits(page);
      await hand.choose("TC");
      // The first retreat can still be undone; the second hands the fight back.
      if (moves === 5) await agree();
    }
    await expect(action(page, "advance")).toBeVisible();
    await expectFits(page);
    await expectAccessible(page);
    await hand.press(action(page, "advance"));
    await nextDecision(page, 7);
    expect((await viewOf(table)).state).toMatchObject({ shells: 3, units: { bn1: "TW", puppet1: "TC", police: "TC" } });
  });

  test("a retreat from the ring brings its ways into view", async ({ page, server }) => {
    await startAt(page, server, { phase: "china-combat", units: { bn1: "H13", raiders: "TE" } }, always("AR"));
    await finger(page).choose("TE");
    await action(page, "fight").tap();
    await expect(page.locator(".ct-dock")).toHaveAttribute("data-step", "retreat");
    await expect(spaceOn(page, "I14")).toHaveAttribute("data-lit");
    await expect(spaceOn(page, "I14")).toBeInViewport({ ratio: 0.9 });
  });

  test("one finger pans the map and two pinch it, without choosing anything", async ({ page, server }) => {
    await startAt(page, server, { phase: "china-move", units: { bn1: "F11", raiders: "TC" } });
    const touch = await page.context().newCDPSession(page);
    async function gesture(fingers: (step: number) => { x: number; y: number }[]) {
      for (let step = 0; step <= 6; step++) {
        await touch.send("Input.dispatchTouchEvent", {
          type: step ? "touchMove" : "touchStart",
          touchPoints: fingers(step),
        });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await settled(page);
      return (await spaceOn(page, "F11").boundingBox()) ?? { x: 0, width: 0 };
    }
    await settled(page);
    const start = (await spaceOn(page, "F11").boundingBox()) ?? { x: 0, width: 0 };
    const panned = await gesture((step) => [{ x: 120 + step * 15, y: 300 }]);
    expect(panned.x - start.x).toBeGreaterThan(60);
    const pinched = await gesture((step) => [-1, 1].map((side) => ({ x: 180 + side * (40 + step * 10), y: 300 })));
    expect(pinched.width).toBeGreaterThan(start.width * 1.5);
    await expect(page.locator('[aria-selected="true"]')).toHaveCount(0);
  });
});

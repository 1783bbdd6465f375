// The County Town board sends the move that it shows, and keeps what the player has put together.
import type { Page } from "@playwright/test";
import { action, mouse, settled, spaceOn } from "./county-town-hands";
import { edition, viewOf } from "./county-town-player";
import { always, field, game, seats, siege, startAt } from "./county-town-scenes";
import { expect, movesShown, nextDecision, phone, type Seated, type Server, startGame, test } from "./harness";
import { button, doubleClick } from "./harness/tables";

const chip = (page: Page, name: string) => page.locator(`.ct-chip[aria-label^="${name}"]`);
const dock = (page: Page) => page.locator(".ct-dock");
const unitsOf = async (table: Seated) => (await viewOf(table)).state.units;
const countersShown = (page: Page) =>
  page.locator('[aria-label*="can act"]').evaluateAll((spaces) => spaces.map((space) => space.ariaLabel));

/** Attacks with all who can and no shell, and waits for the step that the result brings. */
async function fight(page: Page, server: Server, position: object, target: string, result: string, step: string) {
  const table = await startAt(page, server, { ...position, shells: 0 }, always(result));
  await mouse(page).choose(target);
  await action(page, "fight").click();
  await expect(dock(page)).toHaveAttribute("data-step", step);
  return table;
}

test.describe("after a fight", () => {
  test("the unit that advances is the one selected", async ({ page, server }) => {
    const table = await fight(page, server, field, "D9", "DE", "advance");
    const before = await movesShown(page);
    await expect(spaceOn(page, "D9")).not.toHaveAttribute("data-lit");
    await mouse(page).choose("D9");
    await mouse(page).choose("E9");
    await page.locator('.ct-fanned[data-unit="gun"]').click();
    await expect(action(page, "advance")).toHaveText(/Advance Italian Gun$/);
    await mouse(page).choose("D9");
    await nextDecision(page, before);
    expect(await unitsOf(table)).toMatchObject({ gun: "D9", bn1: "E9", cav: "D8" });
  });

  test("a tap on a counter selects it, and only the button gives it the hit", async ({ page, server }) => {
    const table = await fight(page, server, field, "D9", "AD", "hit");
    const before = await movesShown(page);
    await mouse(page).choose("D8");
    await expect(page.locator('[data-action="disrupt"]')).toHaveText([/Cavalry takes the hit$/]);
    await chip(page, "1st Bn").click();
    await mouse(page).choose("D9");
    await expect(dock(page)).toContainText("Looking at Relief 1");
    await action(page, "disrupt").click();
    await nextDecision(page, before);
    expect((await viewOf(table)).state.disrupted).toEqual(["bn1"]);
  });

  test("a lone unit that must retreat stays selected, whatever is tapped", async ({ page, server }) => {
    const table = await fight(page, server, field, "I9", "AR", "retreat");
    const before = await movesShown(page);
    for (const space of ["H9", "H9", "I9"]) {
      await mouse(page).choose(space);
      await expect(chip(page, "2nd Bn")).toHaveAttribute("aria-pressed", "true");
      await expect(spaceOn(page, "G9")).toHaveAttribute("data-lit");
    }
    for (const key of ["Escape", "Escape"]) await page.keyboard.press(key);
    await mouse(page).choose("G9");
    await nextDecision(page, before);
    expect((await unitsOf(table)).bn2).toBe("G9");
  });

  test("a tap on the next unit to retreat does not send the first one there", async ({ page, server }) => {
    const units = { ija1: "TW", ija2: "TC", bn1: "TNW", raiders: "A1" };
    const table = await fight(page, server, { phase: "japan-combat", units }, "TNW", "AR", "retreat");
    const before = await movesShown(page);
    await expect(spaceOn(page, "TC")).toHaveAttribute("data-lit");
    await mouse(page).choose("TC");
    await button(page, "Select Garrison 2").click();
    await mouse(page).choose("TE");
    await nextDecision(page, before);
    expect(await unitsOf(table)).toMatchObject({ ija1: "TW", ija2: "TE" });
  });

  test.describe("a double click on a lit space", () => {
    test.use({ doubleClicks: true });

    test("advances one unit", async ({ page, server }) => {
      const table = await fight(page, server, siege, "TW", "DE", "advance");
      await mouse(page).choose("F11");
      await doubleClick(spaceOn(page, "TW"), 200, () =>
        chip(page, "Italian Gun").and(page.locator('[aria-pressed="true"]')).waitFor(),
      );
      await action(page, "stay").click();
      await expect(dock(page)).toHaveAttribute("data-step", "attack");
      expect(await unitsOf(table)).toMatchObject({ bn1: "TW", gun: "F11" });
    });

    test("does not answer its own question about a friend there", async ({ page, server }) => {
      const units = { ija1: "TW", ija2: "TC", bn1: "TNW", raiders: "A1" };
      const table = await fight(page, server, { phase: "japan-combat", units }, "TNW", "AR", "retreat");
      const before = await movesShown(page);
      await doubleClick(spaceOn(page, "TC"), 200);
      await button(page, "Select Garrison 2").click();
      expect((await viewOf(table)).moves).toBe(before);
    });
  });
});

test.describe("a set-up arranged by hand", () => {
  async function arrange(page: Page, server: Server) {
    const table = await startGame(page, server, { game, edition, seats });
    await expect(dock(page)).toContainText("This is the suggested set-up");
    const suggested = await countersShown(page);
    expect(suggested.join()).not.toContain("H12");
    await mouse(page).choose("F11");
    await mouse(page).choose("H12");
    await expect(dock(page)).toContainText("This is your own set-up");
    const arranged = await countersShown(page);
    expect(arranged).not.toEqual(suggested);
    return { table, suggested, arranged };
  }

  test("outlasts a reload, Back, a hint and Escape, and one Undo brings it back", async ({ page, server }) => {
    const { table, suggested, arranged } = await arrange(page, server);
    const expectArranged = () => expect.poll(() => countersShown(page)).toEqual(arranged);
    await page.reload();
    await expectArranged();
    await page.locator(".stage-home").click();
    await expect(dock(page)).toHaveCount(0);
    await page.goBack();
    await expectArranged();
    await button(page, "Hint").click();
    await expect(page.locator(".ct-hinted").first()).toBeAttached();
    await expectArranged();
    for (const key of ["Escape", "Escape"]) await page.locator(".ct-stage").press(key);
    await action(page, "deploy").click();
    await nextDecision(page, 5);
    expect(Object.values(await unitsOf(table))).toContain("H12");
    await button(page, "Undo").click();
    await expectArranged();
    expect((await viewOf(table)).moves).toBe(0);
    await action(page, "suggest").click();
    await expect.poll(() => countersShown(page)).toEqual(suggested);
  });

  test("never stacks the two Chinese factions, which change places instead", async ({ page, server }) => {
    const units = edition.units.map((unit: { id: string }) => (unit.id === "cav" ? { ...unit, faction: "kmt" } : unit));
    const table = await startGame(page, server, { game, edition: { ...edition, units }, seats });
    const suggested: string[] = (await viewOf(table)).help?.suggested ?? [];
    const spaceOf = (unit: string) => suggested.find((move) => move.includes(` ${unit} `))?.split(" ")[2] ?? "";
    await mouse(page).choose(spaceOf("cav"));
    await mouse(page).choose(spaceOf("bn1"));
    await action(page, "deploy").click();
    await expect.poll(() => unitsOf(table)).toMatchObject({ cav: spaceOf("bn1"), bn1: spaceOf("cav") });
    await nextDecision(page, 5);
  });

  test("gives way to the suggestion if what the browser kept is spoilt", async ({ page, server }) => {
    const { suggested } = await arrange(page, server);
    await page.evaluate(() => {
      localStorage["sandtable.unsent"] = localStorage["sandtable.unsent"].replaceAll("H12", "A1");
    });
    await page.reload();
    await expect.poll(() => countersShown(page)).toEqual(suggested);
  });
});

test.describe("an attack being put together", () => {
  const sum = (page: Page) => page.locator(".ct-sum b").first();

  test("outlasts a look elsewhere, a hint and a reload, and one Undo calls it off", async ({ page, server }) => {
    const table = await startAt(page, server, field);
    await mouse(page).choose("D9");
    await chip(page, "Cavalry").click();
    for (const space of ["A5", "H9", "TC"]) await mouse(page).choose(space);
    await expect(dock(page)).toContainText("Looking at Raiders");
    await button(page, "Hint").click();
    await button(page, "Do it").waitFor();
    await expect(sum(page)).toHaveText("3+1");
    await page.reload();
    await expect(sum(page)).toHaveText("3+1");
    await action(page, "fight").click();
    await action(page, "shell").waitFor();
    expect((await viewOf(table)).state.fight).toMatchObject({ space: "D9", attackers: ["bn1", "gun"] });
    await button(page, "Undo").click();
    await action(page, "end_turn").waitFor();
    expect((await viewOf(table)).moves).toBe(0);
  });

  test("is sent whole even when its first unit was declared elsewhere", async ({ page, server }) => {
    const table = await startAt(page, server, field);
    await table.move("china", "attack D9 gun");
    await expect(sum(page)).toHaveText("3+2+1");
    await chip(page, "1st Bn").click();
    await expect(sum(page)).toHaveText("2+1");
    expect((await viewOf(table)).moves).toBe(1);
    await action(page, "fight").click();
    await action(page, "shell").waitFor();
    expect((await viewOf(table)).state.fight?.attackers).toEqual(["cav", "gun"]);
  });

  test("includes the unit that was tapped, though the other faction is stronger", async ({ page, server }) => {
    await startAt(page, server, { ...field, units: { cav: "D8", kmt358: "E9", relief1: "D9", raiders: "TC" } });
    await mouse(page).choose("D8");
    await expect(page.locator('.ct-chip[aria-pressed="true"]')).toHaveAccessibleName(/^Cavalry/);
  });

  test("counts a hit on a lone disrupted unit as its destruction", async ({ page, server }) => {
    await startAt(page, server, { ...field, shells: 0, disrupted: ["relief1"] });
    await mouse(page).choose("D9");
    // Column +3 reads BD, DR, DD, DD, DE, DE.
    await expect(page.locator(".ct-chances thead th")).toHaveText([
      "Col.",
      "Both hit",
      "Defender retreats",
      "Defender destroyed",
    ]);
    await expect(page.locator(".ct-chances td")).toHaveText(["17%", "17%", "67%"]);
    await expect(dock(page)).toContainText("One hit destroys Relief 1.");
  });
});

test.describe("in movement", () => {
  const march = { phase: "china-move", units: { bn1: "F8", gun: "F8", cav: "D10", hq: "F9", raiders: "TC" } };

  test("a hint, an enemy and a space with room for one leave a stack in hand, and it is one Undo", async ({
    page,
    server,
  }) => {
    const table = await startAt(page, server, { ...march, units: { ...march.units, militia1: "G9" } });
    await mouse(page).choose("F8");
    await button(page, "Both").click();
    await button(page, "Hint").click();
    await button(page, "Do it").waitFor();
    await mouse(page).choose("TC");
    await expect(dock(page)).toContainText("Moving as one");
    await mouse(page).choose("G9");
    await expect(chip(page, "Militia 1")).toHaveAttribute("aria-pressed", "true");
    await mouse(page).choose("F9");
    await action(page, "stack").click();
    await nextDecision(page, 0);
    await table.move("china", "move cav E9");
    await nextDecision(page, 1);
    await mouse(page).choose("F8");
    await button(page, "Both").click();
    await mouse(page).choose("E9");
    await expect(dock(page)).toContainText("There is room for only one of the two in E9.");
    await mouse(page).choose("G10");
    await nextDecision(page, 3);
    await button(page, "Undo").click();
    await expect.poll(() => unitsOf(table)).toMatchObject({ bn1: "F8", gun: "F8", cav: "E9" });
  });

  test("N goes on from the unit that has just moved", async ({ page, server }) => {
    await startAt(page, server, march);
    const selected = page.locator(".ct-chosen b");
    for (const name of ["1st Bn", "Cavalry"]) {
      await page.locator(".ct-stage").press("n");
      await expect(selected).toHaveText(name);
    }
    await mouse(page).choose("D11");
    await nextDecision(page, 0);
    await page.locator(".ct-stage").press("n");
    await expect(selected).toHaveText("Italian Gun");
  });
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a question about one decision is no answer to the next", async ({ page, server }) => {
    const table = await startAt(page, server, field);
    await action(page, "end_turn").tap();
    await page.locator("dialog .button.primary").waitFor();
    await table.move("china", "end");
    await expect(dock(page)).toHaveAttribute("data-step", "move");
    await page.evaluate(() => document.querySelector<HTMLElement>("dialog .button.primary")?.click());
    await action(page, "end_move").tap();
    await expect(dock(page)).toHaveAttribute("data-step", "attack");
    expect((await viewOf(table)).moves).toBe(2);
  });
});

test.describe("a double tap on a phone", () => {
  test.use({ ...phone, doubleClicks: true });

  test("that zooms in does not send the unit in hand to what comes under the finger", async ({ page, server }) => {
    const table = await startAt(page, server, { phase: "china-move", units: { cav: "D10", raiders: "TC" } });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.locator(".ct-stage").press("n");
    await page.locator(".ct-tool-all").tap();
    await settled(page);
    await doubleClick(spaceOn(page, "E11"), 300);
    await settled(page);
    await expect(page.locator(".stage")).toHaveAttribute("data-status", "turn");
    expect((await viewOf(table)).moves).toBe(0);
  });
});

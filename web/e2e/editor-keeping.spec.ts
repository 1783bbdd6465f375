// The editor changes and loses nothing without saying so.
import { readFileSync } from "node:fs";
import type { Page, Route } from "@playwright/test";
import type { Edition } from "../src/games/county-town/editor/draft";
import {
  button,
  chooseFile,
  expectVerdict,
  field,
  hex,
  item,
  openEditor,
  save,
  savedEdition,
  savedJSON,
  startHere,
  tab,
} from "./editor-helpers";
import { addressOf, expect, test } from "./harness";
import { doubleClick } from "./harness/tables";

const dialog = (page: Page) => page.getByRole("dialog");
const more = (page: Page, name: string) => item(page, name).getByRole("button", { name: "More" }).click();

async function openToMend(page: Page, buffer: Buffer) {
  await chooseFile(page, { name: "mine.yaml", buffer });
  await button(page, "Open it and mend it here").click();
  await expectVerdict(page, "faulty");
}

test("pasted counters say which abilities go, and the edition warns before it is played", async ({ page, server }) => {
  await openEditor(page, "county-town", "rules");
  await field(page, "Name of this edition").fill("Grandad's box");
  await tab(page, "Counters");
  await button(page, "Paste from a spreadsheet").click();
  await field(page, "Cells").fill(
    "Yamamoto Raiders, Garrison, Japanese, 5, 6, 4, 5\nFirst, regular, ccp, 5, 4, 3, 3, D8",
  );
  for (const lost of ["the raiders (now: Raiders)", "a gun (now: Italian Gun)", "only (now: Militia 1 and Militia 2)"])
    await expect(dialog(page)).toContainText(lost);
  await button(page, "Use this").click();
  await expectVerdict(page, "warned");
  await expect(page.locator(".ed-verdict")).toContainText("2 warnings");

  await button(page, "Play").click();
  await dialog(page).getByRole("button", { name: "No counter is the raiders" }).click();
  await expect(page.locator(":focus")).toContainText("Mark a Japanese counter as the raiders");
  await more(page, "Yamamoto Raiders");
  await field(page, "Raiders: China must eliminate it").check();
  await button(page, "Play").click();
  await expect(dialog(page).getByRole("listitem")).toHaveText([/No counter is a gun/]);
  await button(page, "Play anyway").click();
  await startHere(page, server);
  const id = addressOf(page).pathname.split("/")[2];
  expect(await server.call(`/api/tables/${id}/edition`)).toMatchObject({ edition: { name: "Grandad's box" } });
});

test("warnings of an end of the world that cannot come, and of games that do not end", async ({ page }) => {
  await openEditor(page, "nuclear-war", "rules");
  await page.getByLabel("The end of the world").check();
  await tab(page, "Attacks");
  await more(page, "×3");
  await field(page, "Id in records").fill("thrice");
  await page.getByRole("button", { name: "1 warning", exact: true }).click();
  await dialog(page).getByRole("button", { name: "no result with the id “triple”" }).click();
  await expect(page.getByLabel("The end of the world")).toBeFocused();

  const lists = { warheads: [], carriers: [], anti_missiles: [], secrets: [] };
  const endless = { extends: "dice", name: "Endless", ...lists, propaganda: [{ id: "prop1", copies: 70, amount: 1 }] };
  await chooseFile(page, { name: "endless.json", buffer: Buffer.from(JSON.stringify(endless)) });
  await expect(page.locator(".ed-section")).toContainText("had not ended");
  await expectVerdict(page, "warned");
  await button(page, "Save file").click();
  expect((await save(page, "Save anyway")).name).toBe("Endless.yaml");
});

test("what cannot be read of a file stays marked through a reload and a save, until it is mended", async ({
  page,
  server,
}) => {
  await openEditor(page, "county-town", "counters");
  const file = `extends: reconstruction
hill3: [E9]
units:
  - {id: dash, group: garrison, faction: ija, front: 9-6, raiders: true}
  - {id: short, group: besieger, faction: ccp, front: [9], artillery: true, colour: red}
  - {id: none, group: relief, faction: ija}`;
  await openToMend(page, Buffer.from(file));
  await page.reload();
  await openToMend(page, (await save(page)).buffer);

  const figures = { dash: ["9-6", ""], short: ["9", ""], none: ["", ""] };
  for (const [unit, [strength = "", move = ""]] of Object.entries(figures)) {
    await expect(field(item(page, unit), "Strength")).toHaveValue(strength);
    await expect(field(item(page, unit), "Move")).toHaveValue(move);
    await expect(field(item(page, unit), "Move")).toHaveAttribute("aria-invalid", "true");
    await field(item(page, unit), "Strength").fill("9");
    await field(item(page, unit), "Move").fill("6");
  }
  await expect(item(page, "short")).toContainText("colour: red");
  await item(page, "short").getByRole("button", { name: "Discard" }).click();
  await button(page, "Play").click();
  await dialog(page).getByRole("button", { name: "“hill3” is not a known key" }).click();
  await expect(page.locator(":focus")).toContainText("hill3: E9");
  await page.getByRole("button", { name: /^Use as hills3/ }).click();
  await expectVerdict(page, "sound");
  const edition = await savedEdition<Edition>(page, server);
  expect([edition.hills3, ...edition.units.map(({ front }) => front)]).toEqual([["E9"], [9, 6], [9, 6], [9, 6]]);
});

test("a number field keeps what is typed, and never a fragment of it", async ({ page }) => {
  await openEditor(page, "nuclear-war");
  const copies = page.locator('[data-path="warheads[0].copies"]');
  for (const text of ["1,000", "0.5", "12.5", "1 2", ""]) {
    await copies.click();
    for (const key of ["End", "Backspace", "Backspace"]) await page.keyboard.press(key);
    await page.keyboard.type(text);
    await page.reload();
    await expect(copies).toHaveValue(text);
    await expect(copies).toHaveAccessibleDescription(/whole number/);
    await expectVerdict(page, "faulty");
    expect((await savedJSON(page)).warheads[0].copies).toBe(text);
    await button(page, "Undo").click();
    await expect(copies).toHaveValue("19");
  }
  await expectVerdict(page, "sound");
});

test("a position begins from a normal set-up, follows an id, outlives Open, and opens as it was saved", async ({
  page,
  visitor,
}) => {
  await openEditor(page, "county-town", "position");
  await button(page, "Normal set-up").click();
  await expect(page.getByRole("heading", { name: "Off the map: 0" })).toBeVisible();
  await field(page, "Turn").fill("3");
  const { position } = await savedJSON(page, "Save position");
  await button(page, "Open").click();
  await button(page, "Built in: Our reconstruction").click();

  await tab(page, "Counters");
  await more(page, "Police");
  // On its way it is the id of another counter, whose place it must not take.
  await field(page, "Id in records").clear();
  await page.keyboard.type("gun");
  await expect(field(page, "Id in records")).toHaveAccessibleDescription(/already in use/);
  await page.keyboard.type("men");
  await tab(page, "Position");
  const file = await save(page, "Save position");
  const { police, ...others } = position.units;
  const renamed = { ...position, units: { ...others, gunmen: police } };
  expect(JSON.parse(file.buffer.toString()).position).toEqual(renamed);
  await button(page, "Reset").click();
  await expect(page.getByRole("heading", { name: "Off the map: 23" })).toBeVisible();

  const friend = await visitor();
  await openEditor(friend, "county-town");
  await chooseFile(friend, file);
  await expect(field(friend, "Turn")).toHaveValue("3");
  await expectVerdict(friend, "sound");
  expect(await savedJSON(friend, "Save position")).toEqual(JSON.parse(file.buffer.toString()));

  await button(friend, "Open").click();
  await button(friend, "Built in: Our reconstruction").click();
  await expect(friend.locator(".ed-section")).toContainText("no counter called gunmen");
  await button(friend, "Take off the counters that this edition lacks").click();
  await expectVerdict(friend, "sound");
});

test("a position of cards is dealt, follows an id, opens with its mistakes, and needs two countries", async ({
  page,
}) => {
  // The editor deals by the browser's own chance, and a rare deal wipes a country out.
  await page.addInitScript(() => (Math.random = () => 0.5));
  await openEditor(page, "nuclear-war", "position");
  await field(page, "People (millions)").first().fill("33");
  await tab(page, "Cards");
  await more(page, "Polaris");
  await field(page, "Id in records").fill("pike");
  await tab(page, "Position");
  await field(page, "Turns to miss").first().fill("1.5");
  const file = await save(page, "Save position");
  expect(JSON.parse(file.buffer.toString()).position.players[0].queue).toEqual(["pike", "w10"]);

  await button(page, "Normal set-up").click();
  await expect(item(page, "Cogovia").locator('[data-path$=".hand"] li')).toHaveCount(7);
  await expectVerdict(page, "sound");
  await openToMend(page, file.buffer);
  await expect(field(page, "Turns to miss").first()).toHaveValue("1.5");
  await field(page, "Turns to miss").first().fill("0");
  await button(page, "Wipe out").last().click();
  await expect(page.locator(".ed-section")).toContainText("already over");
  await expectVerdict(page, "faulty");
});

test("a card named in one language has that name in all, and a letter of its own", async ({ page }) => {
  await openEditor(page, "nuclear-war");
  const carriers = page.locator('[data-path="carriers"]');
  for (const name of ["东风", "长征"]) {
    await carriers.getByRole("button", { name: "Add a kind" }).click();
    await field(carriers, "Chinese name").last().fill(name);
  }
  await expect(carriers.locator("h3")).toContainText(["东风", "长征"]);
  await expect(carriers.locator(".nw-corner")).toHaveText([..."PASBCD"]);
});

test("a duplicate that is renamed keeps no name of its original", async ({ page, server }) => {
  await openEditor(page, "county-town", "counters");
  await more(page, "Police");
  await button(page, "Duplicate").click();
  await page.locator("input:focus").fill("Guards");
  expect((await savedEdition<Edition>(page, server)).units.at(-1)?.name).toEqual({ en: "Guards" });
});

test("pasted text outlives a stray click, Back and a reload", async ({ page }) => {
  await openEditor(page, "county-town", "table");
  await button(page, "Paste from a spreadsheet").click();
  await field(page, "Cells").fill("die,0,1");
  await field(page, "Cells").hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await page.mouse.click(5, 5);
  await expect(field(page, "Cells")).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await page.reload();
  await button(page, "Paste from a spreadsheet").click();
  await expect(field(page, "Cells")).toHaveValue("die,0,1");
});

test("Undo takes back a typo in a starting hex, and nothing before it", async ({ page }) => {
  await openEditor(page, "county-town", "counters");
  await field(item(page, "New 1st"), "Strength").fill("8");
  await more(page, "New 1st");
  await field(page, "Starting hex").click();
  await page.keyboard.type("66");
  await page.keyboard.press("Control+z");
  await expect(field(page, "Starting hex")).toHaveValue("C6");
  await expect(field(item(page, "New 1st"), "Strength")).toHaveValue("8");
});

test("drafts and a photo that the first release stored open whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync(new URL("editor-first-release.json", import.meta.url), "utf8"));
  await page.goto("/licences.txt");
  await page.evaluate(async (stored) => {
    Object.assign(localStorage, stored);
    const blob = await (await fetch("icon-512.png")).blob();
    const opening = indexedDB.open("keyval-store");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore("keyval").put({ blob, aspect: 1 }, "sandtable.editor.county-town.photo");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, stored);

  for (const game of ["nuclear-war", "county-town"]) {
    await openEditor(page, game, "position");
    const { edition, position } = await savedJSON(page, "Save position");
    expect({ edition, position }).toEqual(JSON.parse(stored[`sandtable.editor.${game}`]).present);
  }
  await tab(page, "Map");
  await expect(page.locator(".ct-ed-photo")).toHaveAttribute("transform", /rotate\(30\)/);
  await expect(hex(page, "E9")).toHaveAttribute("aria-label", /level 1/);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(hex(page, "E9")).toHaveAttribute("aria-label", /Plain/);
});

test("a back that is copied from an unread front is unread too", async ({ page }) => {
  await openEditor(page, "county-town", "counters");
  const police = item(page, "Police");
  await field(police, "Strength").fill("");
  await page.keyboard.type("12.5");
  await more(page, "Police");
  const hasBack = police.getByRole("checkbox").first();
  await hasBack.uncheck();
  await hasBack.check();
  await expect(police.locator('[data-path$="back[0]"]')).toHaveValue("12.5");
});

test("a first heading that is unread outlives the table's buttons and a paste without headings", async ({ page }) => {
  await openEditor(page, "county-town", "table");
  const heading = page.locator('[data-path="columns[0]"]');
  const width = (await page.locator(".ed-grid thead th").count()) - 1;
  await heading.fill("");
  await page.keyboard.type("1.5");
  for (const resize of await page.locator(".ct-ed-pairs button").all()) await resize.click({ force: true });
  await expect(heading).toHaveValue("1.5");
  await button(page, "Paste from a spreadsheet").click();
  await field(page, "Cells").fill(Array(6).fill(Array(width).fill("DE").join()).join("\n"));
  await button(page, "Use this").click();
  await expect(page.locator(".ct-ed-cell").first().locator("option:checked")).toHaveText("DE");
  await expect(heading).toHaveValue("1.5");
});

test("a misspelt key says what it would replace", async ({ page }) => {
  await openEditor(page, "county-town");
  await openToMend(page, Buffer.from("extends: reconstruction\nhills3: [E8]\nhill3: [E9]"));
  await expect(button(page, "Use as hills3, in place of E8")).toBeVisible();
});

test("a file with more mistakes than can be listed says why it does not open", async ({ page }) => {
  await openEditor(page, "county-town");
  const units = Array.from({ length: 101 }, (_, id) => ({
    id: `u${id}`,
    group: "relief",
    faction: "ija",
    front: "9-6",
  }));
  await chooseFile(page, {
    name: "box.json",
    buffer: Buffer.from(JSON.stringify({ extends: "reconstruction", units })),
  });
  await expect(dialog(page)).toContainText("box.json has too many mistakes to open here");
  await expect(button(page, "Open it and mend it here")).toHaveCount(0);
});

test("a page that the browser brings back takes up what another tab did meanwhile", async ({ page }) => {
  await openEditor(page, "county-town", "rules");
  await field(page, "Turns").fill("7");
  await page.evaluate(() => {
    const key = "sandtable.editor.county-town";
    localStorage[key] = localStorage[key].replace('"turns":7', '"turns":9');
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await expect(field(page, "Turns")).toHaveValue("9");
});

test.describe("a double click", () => {
  test.use({ doubleClicks: true });

  test("removes one population card", async ({ page }) => {
    await openEditor(page, "nuclear-war", "population");
    const count = await button(page, "Remove").count();
    await doubleClick(button(page, "Remove").first(), 200);
    await expect(button(page, "Remove")).toHaveCount(count - 1);
  });

  test("discards one unread value", async ({ page }) => {
    await openEditor(page, "county-town", "rules");
    await openToMend(page, Buffer.from("extends: reconstruction\nturns1: 7\nturns2: 8\nturns3: 9"));
    await doubleClick(button(page, "Discard").first(), 200);
    await expect(button(page, "Discard")).toHaveCount(2);
  });
});

test("an edition that arrives after Open was closed does not replace the draft", { tag: "@calls" }, async ({
  page,
  server,
}) => {
  await openEditor(page, "county-town", "rules");
  await field(page, "Turns").fill("7");
  await expectVerdict(page, "sound");
  await button(page, "Open").click();
  const asked = new Promise<Route>((resolve) => void page.route("**/api/editions/check", resolve, { times: 1 }));
  await button(page, "Built in: Our reconstruction").click();
  const route = await asked;
  await page.keyboard.press("Escape");
  await expect(dialog(page)).toHaveCount(0);
  const answered = page.waitForEvent("requestfinished");
  await route.continue();
  await answered;
  expect((await savedEdition<Edition>(page, server)).turns).toBe(7);
});

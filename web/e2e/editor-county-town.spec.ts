import type { Page } from "@playwright/test";
import type { State } from "../src/api/games/county-town";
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
  startHere,
  tab,
  tool,
} from "./editor-helpers";
import { addressOf, expect, onSite, phone, test } from "./harness";

const game = "county-town";
const named = (page: Page, space: string, words: RegExp) =>
  expect(hex(page, space)).toHaveAttribute("aria-label", words);

async function place(page: Page, unit: string, space: string) {
  await button(page, unit).click();
  await hex(page, space).click();
}

async function centreOf(page: Page, space: string) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await hex(page, space).boundingBox()) ?? {};
  return [x + width / 2, y + height / 2] as const;
}

test("a hill, a counter and a table cell go through a saved file and decide a fight", async ({
  page,
  server,
  visitor,
}) => {
  await openEditor(page, game);
  await tool(page, "Hills 3");
  await hex(page, "E9").click();
  await tool(page, "Start hex");
  await hex(page, "E8").click();
  await tab(page, "Counters");
  await field(item(page, "New 1st"), "Strength").fill("８");
  await field(item(page, "Garrison 1"), "Strength").fill("2");
  await tab(page, "Table");
  // The die is not ours to choose, so the whole column gets a result that it had nowhere.
  for (const die of [1, 2, 3, 4, 5, 6]) await field(page, `Die ${die}, column +3`).selectOption("AE");
  const file = await save(page);
  expect(file.name).toBe("My-edition.yaml");

  const friend = await visitor();
  await openEditor(friend, game);
  await named(friend, "E9", /Plain/);
  await chooseFile(friend, file);
  await named(friend, "E9", /Hills, level 3/);
  await tab(friend, "Position");
  await place(friend, "Garrison 1", "E9");
  await place(friend, "Raiders", "TC");
  await field(friend, "About to begin").selectOption("China attacks");
  await field(friend, "Turn").fill("3");
  await button(friend, "Play from here").click();
  const table = await startHere(friend, server);
  await table.move("china", "attack E9 new1", "fight");
  await expect
    .poll(async () => (await table.view("china")).state as State)
    .toMatchObject({ turn: 3, combat: { attack: 8, defence: 2 + 3, column: 3, result: "AE" } });
  expect(((await table.view("china")).state as State).eliminated).toContain("new1");
});

test("the map's tools, with a whole game sent to a friend", async ({ page, server }) => {
  await openEditor(page, game);
  await button(page, "Remove all hills").click();
  await tool(page, "Hills 2");
  await page.mouse.move(...(await centreOf(page, "F5")));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, "F8")), { steps: 1 });
  await page.mouse.up();
  await button(page, "Undo").click();
  await named(page, "F5", /Plain/);
  await button(page, "Redo").click();

  await tool(page, "Road");
  await button(page, "Remove all roads").click();
  for (const space of ["G9", "G12", "G15", "G15"]) await hex(page, space).click();
  await tool(page, "Erase road");
  await hex(page, "G15").click();
  await tool(page, "Village");
  await hex(page, "H9").click();
  await field(page, "English name").fill("<b>Mill</b> {{x}}");
  await field(page, "Chinese name").fill("磨坊");
  await expect(page.locator(".ct-place", { hasText: "<b>Mill</b> {{x}}" })).toBeVisible();
  await tool(page, "Entry");
  await hex(page, "F4").click();
  await tool(page, "Start hex");
  await page.getByRole("option", { name: /, New 2nd/ }).click();
  await hex(page, "I11").click();
  await tool(page, "Map edge");
  await hex(page, "E17").click();
  await tab(page, "Rules");
  await field(page, "Turns").fill("9");
  await field(page, "A retreat goes").selectOption("Two spaces");

  const edition = await savedEdition<Edition>(page, server);
  expect(edition).toMatchObject({
    hills1: [],
    hills2: ["F5", "F6", "F7", "F8"],
    roads: [["G9", expect.any(String), expect.any(String), "F11", "TW", "TC", "TE", "H13", "G13", "G14"]],
    place_names: { H9: { en: "<b>Mill</b> {{x}}", zh: "磨坊" } },
    entries: ["A1", "A14", "L8", "L20", "F4"],
    rows: { E: [3, 17] },
    turns: 9,
    retreat_length: 2,
  });
  expect(edition.units[1]).toMatchObject({ id: "new2", at: "I11" });

  await button(page, "Send to a friend").click();
  if (onSite()) {
    await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await page.getByText("This link holds the edition").waitFor();
    await button(page, "Play").click();
    await startHere(page, server);
  } else {
    await page.locator(".new-game [type=submit]").click();
    await expect(page.locator(".share-link input").first()).toHaveValue(/\/t\//);
  }
  const id = addressOf(page).pathname.split("/")[2];
  expect(await server.call(`/api/tables/${id}/edition`)).toMatchObject({ edition });
});

test("mistakes show where they are, and the map stays editable", async ({ page }) => {
  await openEditor(page, game);
  await tool(page, "Town");
  await hex(page, "H8").click();
  await expectVerdict(page, "faulty");
  await expect(page.locator('[data-faulty="F11"]')).toBeVisible();
  await tool(page, "Hills 1");
  await hex(page, "B13").click();
  await named(page, "B13", /level 1/);
  await button(page, "Remove what does not fit").click();
  await expectVerdict(page, "sound");

  await tab(page, "Counters");
  const strength = field(item(page, "Police"), "Strength");
  await strength.fill("100");
  await expect(strength).toHaveAccessibleDescription("100 is out of range. Use a number from 0 to 99.");
  await tab(page, "Map");
  await button(page, "Play").click();
  await page.getByRole("dialog").getByRole("button", { name: "Counters › Police" }).click();
  await expect(strength).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expectVerdict(page, "sound");

  await tab(page, "Position");
  await place(page, "Cavalry", "G9");
  await place(page, "Police", "G9");
  await expect(page.locator(".ct-ed-below")).toContainText("The enemy is in G9");
  await hex(page, "G9").click();
  await hex(page, "G9").click();
  await button(page, "Take off").click();
  await expectVerdict(page, "sound");
});

test("counters are added, changed and removed", async ({ page, server }) => {
  await openEditor(page, game, "counters");
  await button(page, "Add a counter").last().click();
  await page.keyboard.type("Tanks");
  await field(item(page, "Tanks"), "Has a back, shown when disrupted").uncheck();
  await field(item(page, "Tanks"), "Id in records").fill("ＴＡＮＫ");
  await item(page, "Police").getByRole("button", { name: "More" }).click();
  await item(page, "Police").getByRole("button", { name: "Remove" }).click();
  const { units } = await savedEdition<Edition>(page, server);
  expect(units.at(-1)).toEqual({ id: "tank", group: "relief", faction: "ija", front: [2, 4], name: { en: "Tanks" } });
  expect(units.map(({ id }) => id)).not.toContain("police");
});

test("a table and a list of counters are pasted", async ({ page, server }) => {
  await openEditor(page, game, "table");
  await button(page, "Paste from a spreadsheet").click();
  const rows = [1, 2, 3, 4, 5, 6].map((die) => `${die}；ａｅ；Dr`);
  await field(page, "Cells").fill(["骰点；－１；０", ...rows.with(2, "3；ae；dx")].join("\n"));
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("Line 4: “dx” is not a result");
  await expect(button(page, "Use this")).toBeDisabled();
  await field(page, "Cells").fill(["骰点；－１；０", ...rows].join("\n"));
  await button(page, "Use this").click();

  await tab(page, "Counters");
  await button(page, "Paste from a spreadsheet").click();
  await field(page, "Cells").fill("NAME\tGroup\tArmy\tFront\n新1团\t\t\t7-3\nScouts\tgarrison\t日军\t２－５\n");
  await button(page, "Use this").click();
  await expectVerdict(page, "warned");
  await button(page, "Save file").click();
  await save(page, "Save anyway");
  expect(await savedEdition<Edition>(page, server)).toMatchObject({
    columns: [-1, 0],
    table: rows.map(() => ["AE", "DR"]),
    units: [
      { id: "new1", front: [7, 3], group: "regular", at: expect.any(String) },
      { name: { en: "Scouts" }, faction: "ija", front: [2, 5] },
    ],
  });
});

test("the keyboard paints, and undo and redo survive a reload", async ({ page }) => {
  await openEditor(page, game);
  await page.getByRole("radio", { name: "Hills 1" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.getByRole("listbox", { name: "Map" }).focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await named(page, "F10", /level 2/);
  await page.keyboard.press("Control+z");
  await named(page, "F10", /Plain/);
  await page.reload();
  await named(page, "F11", /level 2/);
  await button(page, "Redo").click();
  await named(page, "F10", /level 2/);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await named(page, "F11", /Plain/);
  await expect(button(page, "Undo")).toBeDisabled();
});

test("Undo takes back a road's last bend, and then its start, also after a reload", async ({ page, server }) => {
  await openEditor(page, game);
  await tool(page, "Road");
  await button(page, "Remove all roads").click();
  await hex(page, "B9").click();
  await button(page, "Undo").click();
  for (const space of ["C3", "C5", "E6"]) await hex(page, space).click();
  await page.reload();
  await button(page, "Undo").click();
  await expect(hex(page, "C5")).toHaveAttribute("aria-selected", "true");
  await hex(page, "C7").click();
  await button(page, "Finish this road").click();
  expect((await savedEdition<Edition>(page, server)).roads).toEqual([["C3", "C4", "C5", "C6", "C7"]]);
});

test("an upright photo shows whole, a slip does not align it, and Undo takes back what is done to it", async ({
  page,
}) => {
  await openEditor(page, game);
  await hex(page, "E9").click();
  await tool(page, "Photo");
  const buffer = await page.screenshot({ clip: { x: 0, y: 0, width: 400, height: 800 } });
  await page.locator("input[type=file]").setInputFiles({ name: "board.png", mimeType: "image/png", buffer });
  const picture = page.locator(".ct-ed-photo");
  const laid = (await picture.getAttribute("transform")) ?? "";
  const room = Number(await page.locator("svg:has(> .ct-ed-photo)").getAttribute("height"));
  expect(Number(await picture.getAttribute("height"))).toBeLessThanOrEqual(room);

  const [x, y] = await centreOf(page, "F8");
  await button(page, "Align by two hexes").click();
  await page.mouse.click(x, y);
  await page.mouse.click(x + 1, y);
  await expect(page.locator(".ct-ed-tip")).toContainText(/too close together.*hex A1 /);
  await expect(picture).toHaveAttribute("transform", laid);
  await button(page, "Align by two hexes").click();

  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 80, y, { steps: 4 });
  await page.mouse.up();
  await expect(picture).not.toHaveAttribute("transform", laid);
  await button(page, "Remove").click();
  await expect(picture).toBeHidden();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(picture).toHaveAttribute("transform", laid);
  await named(page, "E9", /level 1/);
});

test("a photo is aligned and kept, and no request carries it", { tag: "@calls" }, async ({ page }) => {
  await openEditor(page, game);
  await tool(page, "Photo");
  const picture = page.locator(".ct-ed-photo");
  const buffer = await page.screenshot();
  const requests: string[] = [];
  page.on("request", (request) => request.url().startsWith("blob:") || requests.push(request.url()));

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("text") });
  await expect(page.getByText("This browser cannot show that file")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles({ name: "board.png", mimeType: "image/png", buffer });
  const width = Number(await picture.getAttribute("width"));
  await button(page, "Align by two hexes").click();
  // From A1 to L20 is 16.5 hexes, and from F4 to F15 is 11.
  await page.mouse.click(...(await centreOf(page, "F4")));
  await page.mouse.click(...(await centreOf(page, "F15")));
  await expect(picture).toHaveAttribute("transform", /rotate\(35\./);
  expect(Number(await picture.getAttribute("width")) / width).toBeCloseTo(1.5, 1);
  await page.getByRole("slider", { name: "Photo's opacity" }).fill("40");
  await expect(picture).toHaveAttribute("opacity", "0.4");
  expect(requests).toEqual([]);

  const checking = page.waitForRequest(
    (request) => request.url().endsWith("/api/editions/check") && typeof request.postDataJSON().edition === "object",
  );
  await page.reload();
  await expect(picture).toHaveAttribute("transform", /rotate\(35\./);
  expect(Object.keys((await checking).postDataJSON().edition).join()).not.toMatch(/photo|placement/);
  expect((await checking).postData()?.length).toBeLessThan(buffer.length / 4);
});

test("a file in another encoding opens, mistakes and all", async ({ page }) => {
  await openEditor(page, game);
  const rows = [..."BCDEFGHIJKL"].map((row) => `${row}: [1, 20]`).join();
  const lines = [
    "extends: reconstruction",
    "name: 家藏版",
    `rows: {A: [1, 900000000], ${rows}}`,
    "town: zz",
    "table: [[AE]]",
  ];
  const text = `\ufeff${lines.join("\r\n")}`;
  await chooseFile(page, { name: "box.txt", buffer: Buffer.from(text, "utf16le") });
  await expect(page.getByRole("alert")).toContainText("Line 3: rows.A[1] 900000000 is out of range");
  await button(page, "Open it and mend it here").click();
  await expectVerdict(page, "faulty");
  await expect(hex(page, "A20")).toBeVisible();
  await tab(page, "Table");
  await button(page, "Make it six full rows under rising headings").click();
  await expect(field(page, "Die 6, column +5")).toBeVisible();
  expect((await save(page)).name).toBe("家藏版.json");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a finger paints hexes that are wide enough for it", async ({ page }) => {
    await openEditor(page, game);
    await hex(page, "G10").tap();
    await named(page, "G10", /level 1/);
    expect((await hex(page, "G10").boundingBox())?.width).toBeGreaterThanOrEqual(44);
  });

  test("a mistake names its field, and leads to its hex", async ({ page }) => {
    await openEditor(page, game, "rules");
    const text = "extends: reconstruction\nturns: 0\nhills1: [A5]\nhills3: [A5]";
    await chooseFile(page, { name: "box.yaml", buffer: Buffer.from(text) });
    await button(page, "Open it and mend it here").click();
    await page.locator(".ed-verdict button").tap();
    await expect(page.getByRole("dialog")).toContainText("Rules › Turns 0 is out of range");
    await page.getByRole("button", { name: "Map › Hills 3" }).tap();
    await expect(hex(page, "A5")).toBeInViewport({ ratio: 0.9 });
    await expect(page.getByRole("listbox", { name: "Map" })).toBeFocused();
  });
});

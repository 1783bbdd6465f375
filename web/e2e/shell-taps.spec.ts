import type { Page } from "@playwright/test";
import { mouse } from "./county-town-hands";
import { expect, makeTable, phone, type Schemas, sitAt, startGame, test } from "./harness";
import { button, cardGame, doubleClick, fromMenu } from "./harness/tables";
import { openScene, scenes } from "./nuclear-war/scenes";

const stage = (page: Page) => page.locator(".stage");
const dialog = (page: Page) => page.getByRole("dialog");
const position = { phase: "japan-move", units: { gun: "F11", hq: "F11", raiders: "TC", puppet1: "TW" } };
const skirmish = { record: { format: 1, game: "county-town", position }, seats: ["human", "human"] };

/** Gives a click that has been made the time to be sent, and waits for its answer. */
async function atRest(page: Page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(stage(page)).not.toHaveAttribute("data-status", "sending");
}

test.describe("a double click", () => {
  test.use({ doubleClicks: true });

  test("ends movement and not combat too, though a later click does", async ({ page, server }) => {
    const table = await startGame(page, server, skirmish);
    const next = button(page, "End combat");
    await doubleClick(button(page, "End movement"), 300, () => next.waitFor());
    await atRest(page);
    expect((await table.view()).moves).toBe(1);
    await expect(dialog(page)).toHaveCount(0);
    await page.mouse.move(0, 0);
    await next.click();
    await expect(dialog(page).or(page.locator('.stage:not([data-moves="1"])')).first()).toBeVisible();
  });

  test("moves a unit onto a friend and does not end movement", async ({ page, server }) => {
    const position = { phase: "china-move", units: { gun: "F11", hq: "D10", cav: "D9", raiders: "TC" } };
    const table = await startGame(page, server, { ...skirmish, record: { ...skirmish.record, position } });
    await mouse(page).choose("D10");
    await mouse(page).choose("D9");
    await doubleClick(button(page, "Move here"), 200, () => page.locator('.stage[data-moves="1"]').waitFor());
    await atRest(page);
    expect((await table.view()).moves).toBe(1);
    await expect(dialog(page)).toHaveCount(0);
  });

  test("lays a card and launches nothing", async ({ page, server }) => {
    const [me, rival] = scenes.place.position.players;
    const table = await openScene(page, server, {
      position: { turn: "p1", players: [me, rival] as object[] },
      moves: ["draw w20"],
    });
    await page.locator(".nw-held[data-card=atlas]").click();
    await doubleClick(button(page, /^Lay it/), 200, () => button(page, /^Launch/).waitFor());
    await atRest(page);
    expect((await table.view()).moves).toBe(2);
  });

  test("fires one shot, though the next button looks the same", async ({ page, server }) => {
    const table = await openScene(page, server, scenes.retaliate);
    const { moves } = await table.view();
    await doubleClick(button(page, "Fire one"), 250, async () => {
      await expect(stage(page)).toHaveAttribute("data-moves", String(moves + 1));
      await table.move((await table.view()).to_move ?? "", "pass");
      await button(page, "Fire one").waitFor();
    });
    await atRest(page);
    expect((await table.view()).to_move).toBe("p1");
  });

  test("opens a dialog and leaves it open", async ({ page, server }) => {
    await startGame(page, server, skirmish);
    await doubleClick(button(page, "Menu"), 150);
    await expect(dialog(page)).toBeVisible();
  });

  test("still presses twice a button that stays", async ({ page, server }) => {
    const table = await startGame(page, server, { game: "county-town", seats: ["human", "human"] });
    for (let placed = 0; placed < 3; placed++) await table.move("china", (await table.view()).legal[0] ?? "");
    await page.goto(`/t/${table.id}/review?move=3`);
    await doubleClick(button(page, "Step back"), 150);
    await expect(stage(page)).toHaveAttribute("data-moves", "1");
  });
});

test("Enter held down presses once", async ({ page, server }) => {
  const table = await startGame(page, server, skirmish);
  await button(page, "End movement").focus();
  await page.keyboard.down("Enter");
  await button(page, "End combat").focus();
  await page.keyboard.down("Enter");
  await atRest(page);
  expect((await table.view()).moves).toBe(1);
  await expect(dialog(page)).toHaveCount(0);
});

test("Back closes the manual, and then leaves the table in one press", async ({ page, server }) => {
  const table = await makeTable(server, skirmish);
  await sitAt(page, table);
  await fromMenu(page, "Home");
  await page.locator(".your-game a").click();
  await fromMenu(page, "Manual");
  await expect(dialog(page)).toContainText("Zones of control");
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await expect(stage(page)).toBeVisible();

  await button(page, "Menu").click();
  await button(page, "Close").click();
  await page.goBack();
  await expect(page.locator(".your-game")).toBeVisible();
});

test("a drag out of a dialog leaves it open, and a click outside closes it", async ({ page, server }) => {
  await startGame(page, server, skirmish);
  await button(page, "Menu").click();
  await dialog(page).getByRole("heading").first().hover();
  await page.mouse.down();
  await page.mouse.move(5, 5);
  await page.mouse.up();
  await expect(dialog(page)).toBeVisible();
  await page.mouse.click(5, 5);
  await expect(dialog(page)).toHaveCount(0);
});

test("Escape closes a refusal, and its button hands the focus back", { tag: "@calls" }, async ({ page, server }) => {
  await startGame(page, server, { record: cardGame(), seats: ["human", "bot:easy"] });
  const why = { key: "problem.no_consent", text: "refused" };
  await page.route(/\/hint/, (route) => route.fulfill({ status: 403, json: { status: 403, detail: "", why } }));
  const hint = button(page, "Hint");
  const refusal = page.locator(".toast-refusal");
  for (const close of [() => page.keyboard.press("Escape"), () => button(page, "Close").press("Enter")]) {
    await hint.press("Enter");
    await expect(refusal).toBeVisible();
    await close();
    await expect(refusal).toHaveCount(0);
    await expect(hint).toBeFocused();
  }
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a hint covers nothing of the board", async ({ page, server }) => {
    await startGame(page, server, { game: "county-town", seats: ["human", "bot:easy"] });
    await button(page, "Hint").tap();
    const hint = await page.locator(".coach-panel").boundingBox();
    const board = await page.locator(".stage-board").boundingBox();
    expect((hint?.y ?? 0) + (hint?.height ?? Number.NaN)).toBeLessThanOrEqual(board?.y ?? 0);
  });
});

test("an edition of one's own is named in the invitation, at the table and in the list", { tag: "@server" }, async ({
  page,
  server,
}) => {
  const invitation = async (edition: object) => {
    const setup = { game: "nuclear-war", edition, seats: ["human", "bot:easy"] };
    const { id, invite } = await server.call<Schemas["Invitation"]>("/api/tables", setup);
    await page.goto(`/t/${id}#invite=${invite}`);
  };
  const mark = page.locator(".edition-name");
  await invitation({ extends: "dice", redeal: true });
  await button(page, "Sit here").click();
  await expect(stage(page)).toBeVisible();
  await expect(mark, "an option of the form").toHaveCount(0);
  await invitation({ extends: "dice", secrets: [] });
  await expect(mark).toHaveText("Custom edition");
  await invitation({ extends: "dice", name: "<i>Friday</i>", secrets: [] });
  await expect(mark).toHaveText("Custom edition: <i>Friday</i>");
  await button(page, "Sit here").click();
  await expect(stage(page)).toHaveAttribute("data-seat", "p1");
  await expect(stage(page).locator(mark)).toHaveText("Custom edition: <i>Friday</i>");
  await page.goto("/");
  await expect(mark).toHaveText(["Custom edition: <i>Friday</i>", "Custom edition"]);
});

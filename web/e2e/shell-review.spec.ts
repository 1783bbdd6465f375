import { readFileSync } from "node:fs";
import { expect, makeTable, movesShown, nextDecision, onSite, sitAt, test } from "./harness";
import { button, cardGame, finishedTable, fromMenu, playOut } from "./harness/tables";

test("a finished game is stepped through, linked, saved, loaded and branched", async ({ page, visitor, server }) => {
  const table = await finishedTable(server, "nuclear-war");
  const { moves } = await table.view();
  const stage = page.locator(".stage");
  await sitAt(page, table);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("figure", { name: "Chance to win" })).toBeVisible();
  await expect(stage).toHaveAttribute("data-moves", String(moves));

  await page.keyboard.press("ArrowLeft");
  await expect.poll(() => movesShown(page)).toBeLessThan(moves);
  await page.keyboard.press("Home");
  await expect(stage).toHaveAttribute("data-moves", "0");
  await button(page, "Step forward").click();
  await expect.poll(() => movesShown(page)).toBeGreaterThan(0);

  await page.getByLabel("Move", { exact: true }).fill("48");
  await page.getByLabel("Seen by").selectOption({ index: 1 });
  await expect(stage).toHaveAttribute("data-seat", "p2");
  await button(page, "Menu").click();
  const reader = await visitor();
  if (onSite()) await button(page, "Send as a link").click();
  await reader.goto(await page.getByLabel(onSite() ? "Link" : "Link to this move", { exact: true }).inputValue());
  if (onSite()) await page.keyboard.press("Escape");
  await expect(reader.locator(".stage[data-seat=p2]")).toHaveAttribute("data-moves", "48");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the record").click()]);
  const saved = readFileSync(await download.path(), "utf8");
  await reader.goto("/review");
  const buffer = Buffer.from(`\ufeff${saved}`, "utf16le");
  await reader.getByLabel("Choose a file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await expect(reader.locator(".stage")).toHaveAttribute("data-moves", String(moves));

  await reader.getByLabel("Move", { exact: true }).fill("48");
  await button(reader, "Play from here").click();
  await button(reader, "Start the game").click();
  await nextDecision(reader);
  const branch = await server.call(`/api/tables/${reader.url().split("/").at(-1)}?rich=true`);
  expect(branch).toMatchObject({ table: { unchecked: 48 } });
});

test("a running game is reviewed only as far as the seat saw it", async ({ page, server }) => {
  const table = await makeTable(server, { record: cardGame(), seats: ["human", "human"] });
  await sitAt(page, table, ["p2"]);
  await fromMenu(page, "Review");
  await expect(page.getByLabel("Seen by").getByRole("option")).toHaveCount(2);
  await expect(button(page, "Play from here")).toHaveCount(0);
  await page.goto(`/t/${table.id}/review?as=p1`);
  await expect(page.locator(".stage")).toHaveAttribute("data-seat", "p2");
});

test("a faulty record is refused with its line or its move", async ({ page }) => {
  await page.goto("/review");
  const choose = (text: string) =>
    page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "game.yaml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose("format: 1\ngame: county-town\nmovs: []\n");
  await expect(page.getByRole("alert")).toContainText(/Line 3:.*"moves"/);
  await choose("format: 1\ngame: county-town\nmoves: [place gun F11, place hq A1]\n");
  await expect(page.getByText("Move 2 of this record is not allowed.")).toBeVisible();
});

test("an opened record keeps its names over a reload and Back, and a changed roll is noticed", async ({
  page,
  server,
}) => {
  const table = await makeTable(server, { game: "nuclear-war", seats: ["human", "human"] }, ["Ann", "Ben"]);
  await playOut(server, table);
  await sitAt(page, table);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save the record").click()]);
  const record = JSON.parse(readFileSync(await download.path(), "utf8"));
  async function open(name: string) {
    await page.goto("/review");
    const buffer = Buffer.from(JSON.stringify(record));
    await page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "application/json", buffer });
    await page.locator(".stage").waitFor();
  }

  await open("friday.json");
  await expect(page.getByLabel("Seen by").getByRole("option")).toHaveText(["Ann", "Ben", "A spectator"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByLabel("Seen by").selectOption({ label: "Ben" });
  await page.getByLabel("Move", { exact: true }).fill("20");
  await expect(page).toHaveURL(/move=20&as=p2/);
  const place = page.locator('.stage[data-seat=p2][data-moves="20"]');
  await page.reload();
  await expect(place).toBeVisible();

  await button(page, "Play from here").click();
  await expect(page.locator(".new-seat select option:checked"), "chance moves next").toHaveText(["Bot: Novice", "Me"]);
  await page.goBack();
  await expect(place).toBeVisible();
  await page.goBack();
  await page.getByRole("link", { name: "friday.json" }).click();
  await button(page, "Menu").click();
  await expect(page.getByText(onSite() ? "come from the device" : "The dice check out")).toBeVisible();

  const roll = record.moves.findIndex((move: string) => move.startsWith("roll"));
  record.moves = [...record.moves.slice(0, roll), record.moves[roll] === "roll 1 1" ? "roll 1 2" : "roll 1 1"];
  await open("changed.json");
  await expect(page.getByRole("alert")).toContainText("this record may have been changed");
});

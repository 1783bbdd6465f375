import { readFileSync } from "node:fs";
import { expect, makeTable, movesShown, nextDecision, sitAt, test } from "./harness";
import { button, cardGame, finishedTable, fromMenu } from "./harness/tables";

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
  await reader.goto(await page.getByLabel("Link to this move").inputValue());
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

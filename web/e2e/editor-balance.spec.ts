import type { Page } from "@playwright/test";
import { button, field, item, openEditor } from "./editor-helpers";
import { expect, test } from "./harness";

async function startTest(page: Page, games: string) {
  await openEditor(page, "nuclear-war");
  await button(page, "Test balance").click();
  await field(page, "Bots").selectOption("Easy");
  await field(page, "Games").selectOption(games);
  await button(page, "Start the test").click();
}

test("a result outlives a stray click and a reload, but not a change to the edition", async ({ page }) => {
  await startTest(page, "100");
  await expect(page.getByText("Finished.")).toBeVisible();
  const rates = await page.locator(".ed-rates").textContent();
  await page.mouse.click(5, 5);
  await expect(page.locator(".ed-rates")).toBeVisible();
  await page.reload();
  await button(page, "Test balance").click();
  await expect(page.locator(".ed-rates")).toHaveText(rates ?? "");

  await page.keyboard.press("Escape");
  await field(item(page, "Polaris"), "Copies").fill("8");
  await button(page, "Test balance").click();
  await expect(button(page, "Start the test")).toBeVisible();
  await expect(page.locator(".ed-rates")).toBeHidden();
});

test("a test says that it waits behind another, and that the server went", { tag: "@server" }, async ({
  page,
  server,
  visitor,
}) => {
  const other = await visitor();
  await openEditor(other, "nuclear-war");
  await button(other, "Test balance").click();
  await field(other, "Games").selectOption("1,000,000");
  await button(other, "Start the test").click();
  await expect(other.locator(".ed-rates")).toBeVisible({ timeout: 120_000 });

  await startTest(page, "100");
  await expect(page.getByText("Waiting for another test")).toBeVisible();
  await server.stop();
  await expect(other.getByText("The connection to the server was lost")).toBeVisible();
  await expect(other.locator(".ed-rates")).toBeVisible();
});

test("a test that the server cut short says why, and concludes nothing from two games", { tag: "@calls" }, async ({
  page,
}) => {
  const wins = ["p1", "p2"].map((seat) => ({ seat, wins: 1, rate: 0.5, low: 0.09, high: 0.91 }));
  const line = { games: 2, total: 100, done: true, ended: "shutdown", moves: 400, no_winner: 0, wins };
  await page.route("**/api/editions/balance", (route) => route.fulfill({ body: `${JSON.stringify(line)}\n` }));
  await startTest(page, "100");
  await expect(page.getByRole("dialog")).toContainText(/The server was stopped.*too few games to tell/);
});

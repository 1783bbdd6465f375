// Links that hold a game, a position, an edition or a puzzle, and carrying a game to a server.
import type { Page } from "@playwright/test";
import { field, openEditor, tab } from "../editor-helpers";
import { addressOf, expect, nextDecision, type Schemas, Server, sitAt } from "../harness";
import { button, finishedTable, fromMenu } from "../harness/tables";
import { makeAMove, startFromHome, test } from "./device";

const linkIn = (page: Page) => page.getByLabel("Link", { exact: true }).inputValue();

test("a finished game opens on another device, and a damaged or oversized link says so", async ({
  page,
  server,
  visitor,
}) => {
  const table = await finishedTable(server, "nuclear-war", 4);
  await sitAt(page, table);
  await expect(page.getByText("whose owner could see or change them")).toBeVisible();
  await expect(page.locator(".dice-check")).toHaveCount(0);
  await button(page, "Send as a link").click();
  const link = await linkIn(page);

  const friend = await visitor();
  await friend.goto(`${link}.`);
  await expect(friend.locator(".stage")).toHaveAttribute("data-moves", String((await table.view()).moves));
  const middle = link.length - 100;
  for (const [spoilt, said] of [
    [link.slice(0, -30), "cut short or changed"],
    [link + "A".repeat(16_000), "at most 16,000 characters"],
    [link.slice(0, middle) + (link[middle] === "A" ? "B" : "A") + link.slice(middle + 1), "cut short or changed"],
    [link.replace("/open/1.", "/open/2."), "newer release"],
  ] as const) {
    await friend.goto(spoilt);
    await expect(friend.getByRole("alert")).toContainText(said);
  }
});

test("an edition and a position go from the editor to a friend's table and editor", async ({
  page,
  server,
  visitor,
}) => {
  await openEditor(page, "nuclear-war");
  await tab(page, "Rules");
  await page.getByLabel("A launch cannot be called off").check();
  await button(page, "Send to a friend").click();
  const friend = await visitor();
  await friend.goto(await linkIn(page));
  await expect(friend.getByText("This link holds the edition “My edition”.")).toBeVisible();
  await button(friend, "Play").click();
  await button(friend, "Start the game").click();
  await nextDecision(friend);
  const id = addressOf(friend).pathname.split("/")[2];
  expect(await server.call(`/api/tables/${id}/edition`)).toMatchObject({ edition: { must_fire: true } });

  await page.goto("/ladder/county-town/road");
  await button(page, "Open in the editor").click();
  await field(page, "Turn").fill("2");
  await button(page, "Send to a friend").click();
  await friend.goto(await linkIn(page));
  await expect(friend.getByText("This link holds a position")).toBeVisible();
  await button(friend, "Open in the editor").click();
  await expect(field(friend, "Turn")).toHaveValue("2");
});

test("a puzzle opens as that puzzle or, in a release without it, as its position", async ({
  page,
  server,
  visitor,
}) => {
  await page.goto("/puzzles/county-town");
  await page.locator(".puzzle-list a").first().click();
  await button(page, "Send").click();
  const link = await linkIn(page);
  const friend = await visitor();
  await friend.goto(link);
  await expect(friend.getByText(/^Puzzle 1:/)).toBeVisible();

  const [base, text] = link.split("/open/");
  const content = await server.call<Schemas["LinkContent"]>("/api/links/open", { text });
  const unknown = await server.call<Schemas["Link"]>("/api/links", { ...content, puzzle: "unheard-of" });
  await friend.goto(`${base}/open/${unknown.text}`);
  await expect(button(friend, /^Play( from here)?$/)).toBeVisible();
});

test("a running game is carried to a server, unless it has secrets", async ({ page, visitor }) => {
  await page.goto("/");
  await startFromHome(page, "nuclear-war");
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).not.toContainText(/Send as a link|another device|spectators/);

  await page.goto("/");
  await startFromHome(page, "county-town");
  const moves = await makeAMove(page);
  await fromMenu(page, "Send as a link");
  const link = await linkIn(page);

  const server = new Server();
  await server.start();
  try {
    const host = await visitor({ baseURL: server.url });
    await host.goto("/review");
    await host.getByLabel("Or paste a link").fill(page.url());
    await button(host, "Open").click();
    await expect(host.getByRole("alert")).toContainText("a table’s address");
    await host.getByLabel("Or paste a link").fill(` ${link.replace(/.{70}/g, "$& ")}`);
    await button(host, "Open").click();
    await expect(host.getByText("a copy of a game that is not over")).toBeVisible();
    await button(host, "Play from here").click();
    await button(host, "Open the table and invite").click();
    await expect(host.locator(".qr")).toBeVisible();
    const carried = await server.call<Schemas["View"]>(`/api${addressOf(host).pathname.replace("/t/", "/tables/")}`);
    expect(carried.moves).toBe(moves);
  } finally {
    await server.remove();
  }
});

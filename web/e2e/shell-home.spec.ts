import { expect, locales, makeTable, nextDecision, onSite, sitAt, startGame, test } from "./harness";
import { meter } from "./harness/meter";
import { button, cardGame, finishedTable } from "./harness/tables";

test.describe("in Japanese, which takes the most bytes", () => {
  test.use({ locale: locales.ja });

  test("the home page loads at most 60 kB", { tag: "@server" }, async ({ page }) => {
    const loaded = meter(page);
    await page.goto("/");
    await expect(page.locator(".game-card")).toHaveCount(2);
    const bytes = await loaded();
    console.log(`home page: ${bytes} bytes`);
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThanOrEqual(60_000);
  });

  for (const game of ["county-town", "nuclear-war"]) {
    test(`${game} loads at most 250 kB from an empty cache`, { tag: "@server" }, async ({ page, server }) => {
      const { id, tokens } = await makeTable(server, { game, seats: ["human", "bot:easy"] });
      const loaded = meter(page);
      await page.goto(`/t/${id}#token=${Object.values(tokens)[0]}`);
      await nextDecision(page);
      const bytes = await loaded();
      console.log(`${game}: ${bytes} bytes`);
      expect(bytes).toBeGreaterThan(50_000);
      expect(bytes).toBeLessThanOrEqual(250_000);
    });
  }

  test("the language follows the browser, can be switched, and is remembered", async ({ page }) => {
    await page.goto("/");
    await expect(page.locator("html")).toHaveAttribute("lang", "ja");
    await button(page, /日本語/).click();
    await page.getByLabel("简体中文").click();
    await expect(page.getByRole("dialog", { name: "设置" })).toBeVisible();
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page.getByRole("heading", { name: "核战争" })).toBeVisible();
  });
});

test("a game starts in two clicks, and the tab says whose turn it is", async ({ page }) => {
  await page.goto("/");
  await page
    .getByRole("article", { name: /County Town/ })
    .getByRole("link", { name: "Play", exact: true })
    .click();
  await button(page, "Start the game").click();
  expect(await nextDecision(page)).toBe("turn");
  await expect(page).toHaveTitle(/Your turn/);
});

test("the form's choices reach the table", { tag: "@server" }, async ({ page, server }) => {
  await page.goto("/new/nuclear-war");
  await page.getByLabel("Friends by link").check();
  await page.getByLabel("3", { exact: true }).check();
  await page.locator(".new-seat select").last().selectOption({ label: "Bot: Hard" });
  await page.getByRole("radio", { name: "Spinner" }).check();
  await page.getByText("House rules").click();
  await page.getByLabel("The end of the world").uncheck();
  await page.getByLabel("Deal again after an early death").check();
  await page.getByLabel("A carrier waits for its warhead").check();
  await page.getByLabel("Time for each turn").selectOption({ label: "3 minutes" });
  await page.getByPlaceholder("Name").fill("Ann");
  await button(page, "Open the table and invite").click();
  await expect(page.getByText("Each turn has 3 minutes")).toBeVisible();
  await expect(page.locator(".changed-rules li")).toHaveText([
    "A carrier waits for its warhead: on",
    "Deal again after an early death: on",
    "The end of the world: off",
  ]);
  const path = `/api/tables/${page.url().split("/").at(-1)}`;
  expect(await server.call(`${path}?rich=true`)).toMatchObject({
    table: { seats: [{ name: "Ann" }, { kind: "open" }, { bot: "hard" }] },
  });
  expect(await server.call(`${path}/edition`)).toMatchObject({
    edition: { redeal: true, carrier_waits: true, must_fire: true, doomsday: false },
  });
});

test("party comes first, and house rules start from the chosen edition's own", async ({ page, server }) => {
  await page.goto("/new/nuclear-war");
  await expect(page.getByRole("group", { name: "Edition" }).getByRole("radio").first()).toBeChecked();
  await expect(page.getByText("Our own edition")).toBeVisible();
  const shelters = page.getByLabel("Shelters for three rounds");
  const summary = page.locator(".new-rules summary");
  await expect(shelters).toBeHidden();
  await summary.click();
  await shelters.uncheck();
  await page.reload();
  await expect(summary).toHaveText("House rules 1 changed");
  await summary.click();
  await expect(shelters).not.toBeChecked();

  await page.getByRole("radio", { name: "Dice" }).check();
  await expect(summary).toHaveText("House rules");
  await expect(page.getByLabel("Retaliation after a secret")).not.toBeChecked();
  await page.getByRole("radio", { name: "Party" }).check();
  await shelters.uncheck();
  await shelters.check();
  await expect(summary).toHaveText("House rules");
  await button(page, "Start the game").click();
  await nextDecision(page);
  expect(await server.call(`/api/tables/${page.url().split("/").at(-1)}/edition`)).toMatchObject({
    edition: { name: "party", shelters: true },
  });
  await expect(page.locator(".nw-rival .nw-balance")).toHaveText(Array(3).fill(/^About \d+M$/));
});

test("your games are listed with your turn first, and one can be removed", async ({ page, server }) => {
  await startGame(page, server, { game: "county-town", seats: ["human", "bot:easy"] });
  await sitAt(page, await makeTable(server, { record: cardGame(), seats: ["human", "human"] }), ["p2"]);
  await sitAt(page, await finishedTable(server, "nuclear-war"));
  await page.goto("/");
  const badges = page.locator(".your-game .badge");
  await expect(badges).toHaveText(["Your turn", "In play", /Won|Lost|Finished/]);
  await expect(page).toHaveTitle(/^\(1\) Your turn/);
  await button(page, /Remove .*County Town/).click();
  await button(page, "Remove").click();
  await expect(badges).toHaveCount(2);
});

test("a wrong address says what is wrong", async ({ page }) => {
  await page.goto("/t/nosuchtable");
  await expect(page.getByRole("alert")).toContainText(onSite() ? "not on this device" : "There is no such table");
  await page.goto("/new/chess");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("There is no such page");
});

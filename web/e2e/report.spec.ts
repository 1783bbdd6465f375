import { expect, expectAccessible, makeTable, movesShown, phone, type Schemas, sitAt, test } from "./harness";
import { editReport, makeReport, passage, saveReport } from "./harness/report";
import { button, cardGame, finishedTable, playOut } from "./harness/tables";

test.use(phone);

const markup = `</title></style><img src=x onerror="alert(1)"> & {{seat}} $t(ui.home)`;

test("County Town's report is made, edited, reloaded, restored and saved", async ({ page, server }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await sitAt(page, await finishedTable(server, "county-town"));
  const title = await makeReport(page);
  for (let turn = 1; turn <= 6; turn++) {
    await expect(page.getByRole("img", { name: `Turn ${turn}:` }).first()).toBeVisible();
    await expect(passage(page, `turn${turn}`)).toHaveText(/\w{4}.*\.$/);
  }
  await expect(page.locator(".report")).not.toContainText(/report\.\w|\{\{|undefined|NaN/);
  const second = await passage(page, "turn2").innerText();

  await editReport(page, { title: markup, turn2: "I should have waited.", lessons: "" }, { turn1: "My gun!\u0008" });
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(markup);
  await expect(passage(page, "turn1.own")).toContainText("My gun!");
  await expect(passage(page, "lessons")).toHaveCount(0);
  const saved = await saveReport(page);
  await expect(saved).toHaveTitle(markup);
  await expect(saved.locator(".ct-land").first()).toHaveCSS("fill", /rgb\(2\d\d, 2\d\d, 2\d\d\)/);

  for (const [from, to, heading] of [
    ["English", "日本語", "初期配置"],
    ["日本語", "English", "The forces in place"],
  ] as const) {
    await page.getByRole("button", { name: from }).tap();
    await page.getByRole("radio", { name: to }).tap();
    await expect(passage(page, "start.heading")).toHaveText(heading);
    await expect(passage(page, "turn2")).toHaveText("I should have waited.");
    await page.goBack();
  }

  await button(page, "Edit").tap();
  await passage(page, "turn2").getByRole("button", { name: "Restore the original" }).tap();
  await expect(passage(page, "turn2").getByRole("textbox")).toHaveValue(second);
  await passage(page, "turn3").getByRole("textbox").fill("x".repeat(2500));
  await expect(passage(page, "turn3")).toContainText("2000 of 2000 characters");
  await button(page, "Restore all").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Restore all" }).tap();
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue(title);
  await page.reload();
  await expect(passage(page, "title")).toHaveText(title);
  await expect(passage(page, "turn1.own")).toHaveCount(0);
});

test("Nuclear War's front page keeps names as text, and its record's file shares its edits", async ({
  page,
  server,
}) => {
  const names = ["<b>Ann</b>", "{{other}}&amp;"];
  const table = await makeTable(server, { game: "nuclear-war", seats: ["human", "human", "bot:easy"] }, names);
  await playOut(server, table);
  await sitAt(page, table, ["p1"]);
  await makeReport(page);
  await expect(passage(page, "masthead")).toHaveText("The Daily Fallout");
  await expectAccessible(page);
  await editReport(page, { deck: "We were robbed." });

  const record = await server.call(`/api/tables/${table.id}/record?names=true`);
  await page.goto("/review");
  const buffer = Buffer.from(JSON.stringify(record));
  await page.getByLabel("Choose a file").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  await makeReport(page);
  await expect(passage(page, "deck")).toHaveText("We were robbed.");
  const saved = await saveReport(page);
  await expect(saved.locator("tbody th")).toHaveText([...names, "Crownia"]);
  await button(page, "Save").tap();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(passage(page, "deck")).toBeVisible();
});

test("a scenario's report has its title, and a browser that stores nothing says so", async ({ page, server }) => {
  const { scenarios } = await server.call<{ scenarios: Schemas["Scenario"][] }>("/api/games/county-town/scenarios");
  const { record, seats } = scenarios.find(({ id }) => id === "gate") as Schemas["Scenario"];
  const table = await makeTable(server, { record, seats });
  await playOut(server, table);
  await page.goto(`/t/${table.id}/report`);
  await expect(page.getByText("Storm the gate · Battle report")).toBeVisible();
  await expect(passage(page, "summary")).toContainText("A short action");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await editReport(page, { title: "Mine" });
  await expect(page.getByRole("alert")).toContainText("cannot store your changes");
  await expect(passage(page, "title")).toHaveText("Mine");
});

test("a running game has no report", async ({ page, server }) => {
  const table = await makeTable(server, { record: cardGame(), seats: ["human", "human"] });
  await page.goto(`/t/${table.id}/report`);
  await expect(page.getByText("A report is written when the game is over.")).toBeVisible();
  await page.getByRole("link", { name: "Review" }).tap();
  await page.locator(".stage").waitFor();
  await expect(page.getByRole("link", { name: "Report" })).toHaveCount(0);
});

for (const [game, turnOf] of [
  ["county-town", "turn"],
  ["nuclear-war", "turns"],
] as const) {
  test(`the review of ${game} jumps by turn`, async ({ page, server }) => {
    const { id } = await finishedTable(server, game);
    const { steps } = await server.call<Schemas["History"]>(`/api/tables/${id}/history?as=referee`);
    const start = (turn: number) => steps.find(({ state }) => (state as Record<string, number>)[turnOf] === turn)?.n;
    await page.goto(`/t/${id}/review`);
    await page.getByLabel("Jump to a turn").selectOption({ index: 3 });
    await expect.poll(() => movesShown(page)).toBe(start(3));
    await page.setViewportSize({ width: 1024, height: 700 });
    await button(page, "Next turn").tap();
    await expect.poll(() => movesShown(page)).toBe(start(4));
    await expect(page.getByLabel("Jump to a turn").locator(":checked")).toHaveText(/^Turn 4/);
    await button(page, "Previous turn").tap();
    await page.keyboard.press("PageUp");
    await expect.poll(() => movesShown(page)).toBe(start(2));
    // Two keys within one frame are two jumps.
    await page.evaluate(async () => {
      for (const key of ["PageDown", "PageDown"]) {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await expect.poll(() => movesShown(page)).toBe(start(4));
  });
}

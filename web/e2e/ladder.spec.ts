// The way from the lessons, through the scenarios, to a first full game.
import type { Edition } from "../src/api/games/county-town";
import { finger, mouse } from "./county-town-hands";
import { expectVerdict, field, openEditor, savedEdition, tab } from "./editor-helpers";
import { expect, expectAccessible, hrefOf, nextDecision, phone, type Schemas, test } from "./harness";
import { delayCalls } from "./harness/delay";
import { button } from "./harness/tables";
import { nextStep, resign, startStep, stormTheGate, tableShown, tokenAt } from "./ladder-player";

test.describe("on a phone", () => {
  test.use(phone);

  test("an empty phone is led to the lessons, wins the first scenario by touch, and is offered the second", async ({
    page,
    server,
  }) => {
    const hand = finger(page);
    await page.goto("/");
    await expect(page.locator(".home .primary")).toHaveCount(1);
    await nextStep(page).getByRole("link", { name: "Start" }).tap();
    await expect(page).toHaveURL(/\/learn\/county-town\/goal$/);
    await page.goBack();

    await startStep(page, hand, "Storm the gate");
    await expect(page.locator(".ct-goals")).toHaveText(/^Take .*West Gate/);
    await expect(page.locator(".ct-goal-flag")).toHaveCount(1);
    await button(page, "Briefing").tap();
    await expect(page.getByRole("dialog")).toContainText("when turn 3 ends");
    await page.goBack();
    await stormTheGate(page, hand, server);

    const end = page.getByRole("dialog", { name: "You win" });
    await expect(end).toContainText(/it holds .*West Gate/);
    await expect(button(page, "Rematch")).toHaveCount(0);
    await end.getByRole("link", { name: "Next scenario: Cut the retreat" }).tap();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cut the retreat");
    await expectAccessible(page);
    await page.goto("/");
    await expect(nextStep(page)).toContainText("Scenario 2 of 5");
    await expect(page.locator(".your-game")).toHaveCount(0);
  });
});

test("a double tap, Back and a reload make one table, which is continued; a loss offers another try", {
  tag: "@calls",
}, async ({ page }) => {
  const made: string[] = [];
  page.on("request", (request) => request.url().endsWith("/api/tables") && made.push(request.url()));
  await page.goto("/ladder/county-town/walls");
  await page.route("/api/tables", (route) => route.abort(), { times: 1 });
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toBeVisible();
  made.length = 0;
  // Both presses come before the page has drawn the button as busy.
  await button(page, "Start").evaluate((start: HTMLElement) => [start.click(), start.click()]);
  const table = await tableShown(page);
  await nextDecision(page);
  await expect(page.locator(".ct-goals")).toHaveText(/^China: Take .*Town Centre/);
  await page.goBack();
  await page.reload();
  await button(page, "Continue").click();
  expect(await tableShown(page)).toBe(table);
  await page.goto("/");
  await nextStep(page).getByRole("link", { name: "Continue" }).click();
  expect(await tableShown(page)).toBe(table);
  expect(made).toHaveLength(1);

  await nextDecision(page);
  await resign(page, mouse(page));
  await button(page, "Try again").click();
  await expect.poll(() => tableShown(page)).not.toBe(table);
  expect(await nextDecision(page)).toBe("turn");
});

test("a slow start that was left pulls nobody away, and a branch from the review is still the scenario", {
  tag: "@calls",
}, async ({ page }) => {
  await page.goto("/ladder/county-town");
  await page.getByRole("link", { name: "Storm the gate" }).click();
  const slow = await delayCalls(page, "/api/tables");
  await button(page, "Start").click();
  await page.goBack();
  const seated = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/seats/china"));
  slow.release();
  await seated;
  await page.getByRole("link", { name: /Storm the gate.*In play/ }).click();
  await button(page, "Continue").click();
  const table = await tableShown(page);
  expect(slow.calls).toHaveLength(1);

  await nextDecision(page);
  await resign(page, mouse(page));
  await page.goto(`/t/${table}/review?move=0`);
  await button(page, "Play from here").click();
  const branch = await tableShown(page);
  expect(branch).not.toBe(table);
  await expect(button(page, "Briefing")).toBeVisible();
  await page.goto("/");
  await expect(nextStep(page).getByRole("link")).toHaveAttribute("href", hrefOf(`/t/${branch}`));
});

test("a win that no page showed counts, and the scenarios lead to a full game and then the lessons", async ({
  page,
  server,
}) => {
  await page.goto("/");
  const table = await startStep(page, mouse(page), "Hold the walls");
  const token = await tokenAt(page, table);
  await page.goto("/licences.txt");
  await server.call(`/api/tables/${table}/preferences`, { stand_in: "easy" }, token, "PUT");
  await expect
    .poll(async () => (await server.call<Schemas["View"]>(`/api/tables/${table}`)).winners)
    .toEqual(["japan"]);

  await page.goto("/");
  await expect(nextStep(page)).toContainText("Your first full game");
  await nextStep(page).getByRole("link").click();
  await button(page, "Start").click();
  await nextDecision(page);
  expect(await server.call(`/api/tables/${await tableShown(page)}?rich=true`)).toMatchObject({
    table: { edition: "reconstruction", seats: [{ kind: "human" }, { bot: "novice" }] },
  });
  await resign(page, mouse(page));
  await page.goto("/");
  await expect(nextStep(page).getByRole("link")).toHaveAttribute("href", hrefOf("/learn/county-town/next"));
  await page.goto("/ladder/county-town");
  await expect(page.locator(".learned strong")).toHaveText(["Hold the walls", "Your first full game"]);
  await expectAccessible(page);
});

test("a scenario opens in the editor over the draft, and its goal is shown, edited and saved", async ({
  page,
  server,
}) => {
  await openEditor(page, "county-town", "rules");
  await field(page, "Turns").fill("9");
  await page.goto("/ladder/county-town/retreat");
  await button(page, "Open in the editor").click();
  await expectVerdict(page, "sound");
  await tab(page, "Rules");
  await expect(field(page, "Foragers")).toBeChecked();
  await field(page, "Spaces to take").fill("d13, A1");
  await expectVerdict(page, "faulty");
  await expect(field(page, "Spaces to take")).toHaveAccessibleDescription(/A1 is off the map/);
  await field(page, "Spaces to take").fill("d13 tw");
  await expectVerdict(page, "sound");
  expect((await savedEdition<Edition>(page, server)).goal).toEqual({ take: ["D13", "TW"], eliminate: ["foragers"] });
  await field(page, "Spaces to take").fill("");
  await field(page, "Foragers").uncheck();
  await expectVerdict(page, "warned");
  await expect(async () => {
    await page.keyboard.press("Control+z");
    expect(await field(page, "Turns").inputValue()).toBe("9");
  }).toPass({ intervals: [20] });
});

import type { Edition, State } from "../src/api/games/nuclear-war";
import {
  button,
  chooseFile,
  expectVerdict,
  field,
  item,
  openEditor,
  save,
  savedEdition,
  startHere,
  tab,
} from "./editor-helpers";
import { expect, onSite, test } from "./harness";

const game = "nuclear-war";

test("a card and a switch go through a saved file and take effect", async ({ page, server, visitor }) => {
  await openEditor(page, game);
  const warhead = item(page, "20 Mt warhead");
  await field(warhead, "Megatons").fill("9");
  // With no secrets, nothing that is drawn can come between the position and the launch.
  const secrets = page.locator('[data-path="secrets"] .ed-item');
  for (const secret of await secrets.all()) await field(secret, "Copies").fill("0");
  await tab(page, "Rules");
  await page.getByLabel("A launch cannot be called off").check();
  const file = await save(page);

  const friend = await visitor();
  await openEditor(friend, game);
  await chooseFile(friend, file);
  await tab(friend, "Position");
  const country = item(friend, "Cogovia");
  const queue = item(country, "Queue, the next to turn up first");
  await queue.getByRole("button", { name: "Take away Polaris" }).click();
  await expect(queue).toContainText("exactly two cards queued, not 1");
  await field(queue, "Card to add").selectOption("9 Mt warhead");
  await queue.getByRole("button", { name: "Take away 10 Mt warhead" }).click();
  await queue.getByRole("button", { name: "Add", exact: true }).click({ clickCount: 2 });
  await field(country, "Face-up carrier").selectOption("Polaris");
  await friend.getByRole("radio", { name: "3" }).check();
  await button(friend, "Play from here").click();

  const table = await startHere(friend, server);
  // With an empty hand, laying the card that is drawn is forced. Polaris could not have lifted the warhead as it was.
  await expect.poll(async () => (await table.view("p1")).state as State).toMatchObject({ step: "aim", in_play: "w20" });
  // Without the switch, "hold" would be legal too.
  expect((await table.view("p1")).legal).toEqual(["target p2", "target p3"]);
});

test("cards, population and the three ways of chance", async ({ page, server }) => {
  await openEditor(page, game);
  await item(page, "Atlas").getByRole("button", { name: "More" }).click();
  await field(item(page, "Atlas"), "Id in records").fill("Titan");
  await page.keyboard.press("Enter");
  await button(page, "Add a kind").first().click();
  await page.keyboard.type("Big one");
  await tab(page, "Population");
  await field(page, "2 players").fill("21");
  await expect(field(page, "2 players")).toHaveAccessibleDescription(/need 42 population cards, and there are 40/);
  await field(item(page, "25 million"), "Copies").fill("6");
  await button(page, "Seat one fewer").click();
  await tab(page, "Attacks");
  await field(page, "Sum of 7").selectOption("×3");
  await field(page, "An attack is decided by").selectOption("The pair of dice");
  await page.getByLabel("The two dice are told apart").check();
  await field(page, "Dice 6 and 1").selectOption("Dud");
  await expectVerdict(page, "warned");
  await expect(item(page, "+2M")).toContainText("can never come up");
  await button(page, "Save file").click();
  await save(page, "Save anyway");

  const edition = await savedEdition<Edition>(page, server);
  const result = (id: string) => edition.results.find((each) => each.id === id);
  expect(edition.anti_missiles?.[1]?.stops).toEqual(["polaris", "titan"]);
  expect(edition.warheads?.at(-1)).toMatchObject({ names: { en: "Big one" }, copies: 1 });
  expect(edition).toMatchObject({ chance: "pairs", deal: [21, 10, 8, 7] });
  expect(result("triple")).toMatchObject({
    sums: [7, 12],
    pairs: [
      [1, 6],
      [2, 5],
      [3, 4],
      [6, 6],
    ],
  });
  expect(result("dud")?.pairs).toEqual([
    [1, 2],
    [6, 1],
  ]);

  await field(page, "An attack is decided by").selectOption("The spinner");
  await field(item(page, "Dud"), "Share").fill("-1");
  await expectVerdict(page, "faulty");
  await page.keyboard.press("Control+z");
  await expect(field(item(page, "Dud"), "Share")).toHaveValue("5");
  await button(page, "Play").click();
  await expect(item(page, "Players").getByRole("radio")).toHaveCount(4);
});

test("the balance test gives rates with intervals, and stops when cancelled", async ({ page }) => {
  await openEditor(page, game);
  await button(page, "Test balance").click();
  await expect(field(page, "Bots").locator("option:checked")).toHaveText("Hard");
  await field(page, "Bots").selectOption("Easy");
  await field(page, "Games").selectOption("100");
  await field(page, "Players").selectOption("3");
  await button(page, "Start the test").click();
  await expect(page.locator(".ed-progress")).toHaveText("100 of 100");
  await expect(page.locator(".ed-rates tbody tr")).toHaveText(Array(3).fill(/\d%[\d.]+% to [\d.]+%/));

  await field(page, "Games").selectOption("1,000,000");
  await field(page, "Bots").selectOption("Normal");
  await button(page, "Start the test").click();
  await expect(page.locator(".ed-rates")).toBeVisible({ timeout: 120_000 });
  const aborted = onSite() || page.waitForEvent("requestfailed", (request) => request.url().endsWith("/balance"));
  await button(page, "Cancel").click();
  await aborted;
  await expect(page.getByText("Cancelled. The results so far are kept.")).toBeVisible();
  await expect(page.locator(".ed-rates")).toBeVisible();

  // Tests take turns, so this one would wait for ever behind one that had not stopped.
  await field(page, "Games").selectOption("100");
  await field(page, "Bots").selectOption("Easy");
  await button(page, "Start the test").click();
  await expect(page.locator(".ed-progress")).toHaveText("100 of 100");
});

test("without a server the draft is kept, saved, and checked when it is back", { tag: "@server" }, async ({
  page,
  context,
}) => {
  await openEditor(page, game);
  await context.setOffline(true);
  await field(item(page, "Polaris"), "Copies").fill("999");
  await expectVerdict(page, "unchecked");
  expect(JSON.parse((await save(page)).buffer.toString()).carriers[0].copies).toBe(999);
  await context.setOffline(false);
  await expectVerdict(page, "faulty");
});

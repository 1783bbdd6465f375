import type { Page } from "@playwright/test";
import { decideIdly } from "./coach-player";
import { finger } from "./county-town-hands";
import { expect, expectAccessible, makeTable, movesShown, nextDecision, phone, type Schemas, sitAt } from "./harness";
import { banner, stage, synced, test, wipeStorage } from "./harness/apart";
import { button, cardGame, fromMenu, homeAtRest } from "./harness/tables";

const twoPeople = { game: "county-town", seats: ["human", "human"] };
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

test.use({ ...phone, flags: [] });

async function getCode(page: Page, games: number) {
  await page.goto("/");
  await homeAtRest(page, games);
  await link(page, "Your player and other devices").tap();
  await button(page, "Get a code").tap();
  return {
    code: await page.locator(".player-code").innerText(),
    url: await page.getByLabel("Link", { exact: true }).inputValue(),
  };
}

test("two strangers meet in the lobby; one wipes its storage, moves to a third browser, and they finish", {
  tag: "@server",
}, async ({ page: ann, visitor }) => {
  let ben = await visitor(phone);
  await ben.goto("/");
  await expect(ben.getByText("Nobody is waiting just now.")).toBeVisible();

  await ann.goto("/");
  await link(ann, "Find me a game").tap();
  await ann.getByLabel(/County Town/).check();
  await ann.getByLabel("Name").fill("Mei");
  await expectAccessible(ann);
  await button(ann, "Find an opponent").tap();
  await expect(ann.getByText("Your table is in the lobby")).toBeVisible();
  await expect(button(ann, "Seat a bot")).toBeVisible();
  const id = ann.url().split("/").at(-1) ?? "";

  await link(ben, /Live Mei/).tap();
  await ben.getByLabel("Your name").fill("mei");
  await button(ben, "Sit here").tap();
  await button(ben, "I am somebody else").tap();
  await expect(stage(ben)).toHaveAttribute("data-seat", "japan");
  await button(ann, "Log").tap();
  await expect(ann.locator(".players strong")).toHaveText(["Mei (China)", "mei (Japan)"]);
  await ann.goBack();

  /** Each side only does what it must. */
  async function play(decisions: number) {
    for (let made = 0; made < decisions; made++) {
      const status = (page: Page) => stage(page).getAttribute("data-status");
      await expect.poll(async () => [await status(ann), await status(ben)].join()).toMatch(/turn|over,over/);
      if ((await status(ann)) === "over") return;
      const mover = (await status(ann)) === "turn" ? ann : ben;
      const { before } = await decideIdly(mover, finger(mover));
      for (const page of [ann, ben]) await expect.poll(() => movesShown(page)).toBeGreaterThan(before);
      await expect.poll(async () => (await movesShown(ann)) - (await movesShown(ben))).toBe(0);
      await expect(stage(mover)).not.toHaveAttribute("data-status", "sending");
    }
  }
  await play(3);
  await synced(ben, id);
  await wipeStorage(ben);
  await expect(stage(ben)).toHaveAttribute("data-seat", "japan");
  await play(4);

  const { code } = await getCode(ben, 1);
  await expectAccessible(ben);
  await ben.close();
  ben = await visitor(phone);
  await ben.goto("/me");
  await ben.getByLabel("Code or link").fill(code.toLowerCase().replaceAll("-", " "));
  await button(ben, "Go").tap();
  await ben.locator(".your-game a").tap();
  await expect(stage(ben)).toHaveAttribute("data-seat", "japan");
  expect(await ben.evaluate(() => localStorage["sandtable.name"])).toBe('"mei"');
  await play(200);
  await expect(ben.getByRole("dialog", { name: "You win" })).toBeVisible();
  await expect(ben.getByText("The dice check out")).toBeVisible();
  await expect(ann.getByRole("dialog", { name: "Victory for mei (Japan)" })).toBeVisible();
});

test("seats and progress that a browser held join its player, follow it, and can be revoked or deleted", {
  tag: "@server",
}, async ({ page, host, visitor }) => {
  const [table, dropped] = [await makeTable(host, twoPeople, ["Ann", "Ben"]), await makeTable(host, twoPeople)];
  await page.goto("/licences.txt");
  await page.evaluate(() => (localStorage["sandtable.learned"] = '["county-town/one"]'));
  await sitAt(page, dropped, ["japan"]);
  await sitAt(page, table, ["china"]);
  const { url } = await getCode(page, 2);

  const other = await visitor(phone);
  await other.goto("/licences.txt");
  await other.evaluate(() => (localStorage["sandtable.learned"] = '["county-town/two"]'));
  await other.goto(url);
  await button(other, "Yes, I made this link").tap();
  await homeAtRest(other, 2);
  await other.getByRole("listitem").filter({ hasText: "In play" }).getByRole("button").tap();
  await button(other, "Remove").tap();
  await expect.poll(() => other.evaluate(() => localStorage["sandtable.player"])).not.toContain(dropped.id);
  await page.goto("/");
  await expect.poll(() => page.evaluate(() => localStorage["sandtable.tables"])).not.toContain(dropped.id);
  expect(JSON.parse(await page.evaluate(() => localStorage["sandtable.learned"])).sort()).toEqual([
    "county-town/one",
    "county-town/two",
  ]);

  const late = await visitor(phone);
  await late.goto(url);
  await button(late, "Yes, I made this link").tap();
  await expect(late.getByRole("alert")).toContainText("used already");

  await other.goto(`/t/${table.id}`);
  await expect(stage(other)).toHaveAttribute("data-seat", "china");
  await page.goto("/me");
  await page.getByText("Lost a device").tap();
  await button(page, "Sign out every other device").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).tap();
  await expect(page.getByRole("status").filter({ hasText: "Only this browser" })).toBeVisible();
  await expect(banner(other, "no longer has a seat")).toBeVisible();
  await page.goto(`/t/${table.id}`);
  await expect(stage(page)).toHaveAttribute("data-seat", "china");

  await page.goto("/me");
  await page.getByText("Lost a device").tap();
  await button(page, "Delete my data").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).tap();
  await expect(page.getByText("Your data has been deleted.")).toBeVisible();
  expect((await table.view("japan")).table?.seats[0]).toMatchObject({ name: "", left: true });
  await wipeStorage(page);
  expect(await page.evaluate(() => localStorage["sandtable.learned"] ?? "[]")).toBe("[]");
});

test("an invitation that is opened again takes no second seat, in WeChat or out of it", { tag: "@server" }, async ({
  page,
  host,
  visitor,
}) => {
  const setup = { game: "nuclear-war", seats: ["human", "human", "human"] };
  const { id, invite } = await host.call<Schemas["Invitation"]>("/api/tables", setup);
  const invitation = `/t/${id}#invite=${invite}`;
  const chat = await visitor({ ...phone, userAgent: "Mozilla/5.0 (iPhone) Mobile MicroMessenger/8.0" });
  await chat.goto(`${invitation}。`);
  await button(chat, "Sit here").first().tap();
  await synced(chat, id);
  await chat.goto(invitation);
  await wipeStorage(chat);
  await expect(chat.locator(".players li").first()).toContainText("you");
  await expect(button(chat, "Sit here")).toHaveCount(0);

  await page.goto(invitation);
  await expect(page.getByText("Already seated in another browser?")).toBeVisible();
  await link(chat, "Go on in my own browser").tap();
  await button(chat, "Get a code").tap();
  await expect(chat).toHaveURL(/#code=/);
  expect(await chat.getByLabel("Link", { exact: true }).inputValue()).toContain("openExternalBrowser=1");
  await page.goto(chat.url());
  await button(page, "Yes, I made this link").tap();
  await expect(page.locator(".players li")).toHaveText([/you/, /Open seat/, /Open seat/]);

  const installed = await visitor(phone);
  await installed.goto("/me");
  await installed.getByLabel("Code or link").fill(`Come and play! ${host.url}${invitation.slice(0, -5)}`);
  await button(installed, "Go").tap();
  await expect(installed.getByText("This invitation is cut off")).toBeVisible();
  await expect(button(installed, "Sit here")).toHaveCount(0);
});

test("a chat app's browser is given a record by its address", { tag: "@server" }, async ({ host, visitor }) => {
  const chat = await visitor({ ...phone, userAgent: "Mozilla/5.0 (iPhone) Mobile MicroMessenger/8.0" });
  await sitAt(chat, await makeTable(host, twoPeople), ["china"]);
  await nextDecision(chat);
  await fromMenu(chat, "Resign");
  await button(chat, "Resign").tap();
  const [file] = await Promise.all([chat.waitForEvent("download"), button(chat, "Save the record").tap()]);
  expect([new URL(file.url()).protocol, file.suggestedFilename()]).toEqual(["http:", "county-town.json"]);
});

test("a browser that keeps no cookie still plays, and does not call without end", { tag: "@server" }, async ({
  page,
  host,
}) => {
  let calls = 0;
  await page.route("**/api/player", async (route) => {
    calls++;
    await route.fulfill({ json: await host.call("/api/player", route.request().postDataJSON()) });
  });
  await sitAt(page, await makeTable(host, { record: cardGame(), seats: ["human", "bot:easy"] }));
  expect(await nextDecision(page)).toBe("turn");
  await page.waitForLoadState("networkidle");
  expect(calls).toBeLessThan(6);
});

import type { Page } from "@playwright/test";
import { expect, makeTable, phone, routeMoves, type Schemas, type Server, sitAt, test } from "./harness";
import { Cable } from "./harness/cable";
import { button, cardGame, followHint, fromMenu } from "./harness/tables";

const stage = (page: Page) => page.locator(".stage");
const twoPeople = { game: "county-town", seats: ["human", "human"] };
const cards = { record: cardGame(), seats: ["human", "human"] };

const wired = test.extend<{ cable: Cable }>({
  cable: async ({ server }, use) => {
    const cable = new Cable(server.port);
    await use(cable);
    cable.unplug();
  },
  page: async ({ cable, visitor }, use) => use(await visitor({ baseURL: await cable.plugIn() })),
});

async function sit(page: Page, server: Server, setup: Schemas["Setup"], seat: string) {
  const table = await makeTable(server, setup);
  await sitAt(page, table, [seat]);
  const played = async () =>
    (await server.call<Schemas["History"]>(`/api/tables/${table.id}/history`, undefined, table.tokens[seat])).steps
      .filter(({ by }) => by === seat)
      .map(({ move }) => move);
  return { ...table, played };
}

async function lay(page: Page, card: string) {
  await page.locator(`.nw-held[data-card=${card}]`).click();
  await button(page, /^Lay it/).click();
}

wired(
  "a move made offline waits in sight, bars another, and outlives its page",
  { tag: "@server" },
  async ({ page, cable, server }) => {
    const table = await sit(page, server, cards, "p1");
    cable.cut();
    await lay(page, "w10");
    await expect(page.locator(".sending")).toContainText("Sending: Lay 10 Mt warhead");
    await expect(page.locator(".banner.offline")).toBeVisible();
    const other = page.locator(".nw-held[data-card=atlas]");
    await other.click({ force: true });
    await other.press("Enter");
    await expect(other).toHaveAttribute("aria-pressed", "false");

    await page.goto("about:blank");
    cable.restore();
    expect(await table.played()).toEqual([]);
    await page.goto("/");
    await expect.poll(table.played, "sent from any page").toEqual(["place w10"]);
    await expect.poll(() => page.evaluate(() => localStorage["sandtable.outbox"])).toBe("[]");
  },
);

test("the offline banner comes with the browser's word, not after a time-out", { tag: "@server" }, async ({
  page,
  server,
}) => {
  await page.clock.install();
  await sit(page, server, cards, "p1");
  await page.clock.pauseAt(Date.now() + 5000);
  await page.context().setOffline(true);
  await expect(page.locator(".banner.offline")).toBeVisible();
  await page.context().setOffline(false);
  await page.clock.resume();
  await expect(page.locator(".banner.offline")).toBeHidden();
});

wired(
  "a waiting move that came too late is reported, after a reload too",
  { tag: "@server" },
  async ({ page, cable, server }) => {
    const table = await sit(page, server, cards, "p1");
    cable.cut();
    await lay(page, "w10");
    await page.goto("about:blank");
    await table.move("p1", "place atlas");
    cable.restore();
    await page.goto(`/t/${table.id}`);
    await expect(page.locator(".toast-refusal")).toContainText("Not made: Lay 10 Mt warhead");
    expect(await table.played()).toEqual(["place atlas"]);
  },
);

wired(
  "a set-up broken off by a reload arrives whole, and is one Undo",
  { tag: "@server" },
  async ({ page, cable, server }) => {
    const table = await sit(page, server, twoPeople, "china");
    await button(page, "Hint").click();
    await expect(button(page, "Do it")).toBeVisible();
    cable.loseAnswers();
    await button(page, "Do it").click();
    await expect.poll(table.played).toHaveLength(1);
    await page.goto("about:blank");
    cable.restore();
    await page.goto(`/t/${table.id}`);
    await expect.poll(async () => (await table.view()).to_move).toBe("japan");
    expect(await table.played()).toHaveLength(6);

    await expect(stage(page)).toHaveAttribute("data-moves", "6");
    cable.loseAnswers();
    await button(page, "Undo").click();
    await expect.poll(table.played).toEqual([]);
    const resent = page.waitForResponse(/\/undo/);
    cable.restore();
    expect((await resent).status(), "an undo whose answer was lost").toBe(200);
    await expect(stage(page)).toHaveAttribute("data-status", "turn");
    await expect(page.locator(".toast")).toHaveCount(0);
  },
);

test("a move waits out a server that cannot store it", { tag: "@calls" }, async ({ page, server }) => {
  const table = await sit(page, server, cards, "p1");
  const json = { status: 503, title: "", detail: "", why: { key: "problem.disk_full", text: "" } };
  await routeMoves(page, (route) => route.fulfill({ status: 503, headers: { "Retry-After": "1" }, json }));
  await lay(page, "w10");
  const banner = page.locator(".banner.offline");
  await expect(banner, "it says why, and does not blame the network").toContainText("disk is full");
  await page.unroute(/\/moves/);
  await expect.poll(table.played).toEqual(["place w10"]);
  await expect(banner).toBeHidden();
});

wired("two tabs send a waiting action once", { tag: "@server" }, async ({ page, cable, server }) => {
  const table = await sit(page, server, twoPeople, "china");
  const second = await page.context().newPage();
  await second.goto(page.url());
  await expect(stage(second)).toHaveAttribute("data-status", "turn");
  await button(page, "Hint").click();
  await expect(button(page, "Do it")).toBeVisible();
  cable.cut();
  await button(page, "Do it").click();
  await expect(stage(second)).toHaveAttribute("data-status", "sending");
  cable.restore();
  for (const tab of [page, second]) {
    await expect(stage(tab)).toHaveAttribute("data-status", "waiting");
    await expect(stage(tab)).toHaveAttribute("data-moves", "6");
    await expect(tab.locator(".toast")).toHaveCount(0);
  }
  expect(await table.played()).toHaveLength(6);
});

wired("a line whose answer is lost is said once", { tag: "@server" }, async ({ page, cable, server }) => {
  const table = await sit(page, server, twoPeople, "china");
  const said = async () => (await table.view()).chat?.map(({ text }) => text);
  cable.loseAnswers();
  await page.getByLabel("Message").fill("good luck");
  await page.keyboard.press("Enter");
  await expect(page.locator(".unsaid")).toContainText("good luck Sending…");
  await expect.poll(said).toEqual(["good luck"]);
  const resent = page.waitForResponse(/\/chat/);
  cable.restore();
  await resent;
  await expect(page.locator(".chat .scroller p")).toHaveText([/good luck$/]);
  expect(await said()).toEqual(["good luck"]);
});

test("on a phone, a line leaves the board by itself and stays unread", { tag: "@server" }, async ({ page, server }) => {
  await page.setViewportSize(phone.viewport);
  await page.clock.install();
  const { id, tokens } = await sit(page, server, twoPeople, "china");
  await server.call(`/api/tables/${id}/chat`, { text: "good luck" }, tokens.japan);
  await expect(page.locator(".toast")).toContainText("good luck");
  await page.clock.fastForward(10_000);
  await expect(page.locator(".toast")).toHaveCount(0);
  await expect(button(page, /^Chat/)).toContainText("1");
});

test("a refused line can be mended", { tag: "@server" }, async ({ page, server }) => {
  await sit(page, server, twoPeople, "china");
  await page.getByLabel("Message").fill("\u202e");
  await page.keyboard.press("Enter");
  await expect(page.locator(".unsaid").getByRole("alert")).toBeVisible();
  await button(page, "Edit").click();
  await expect(page.getByLabel("Message")).toHaveValue("\u202e");
});

test("a half-typed line outlasts the start, a reload and the end", { tag: "@server" }, async ({ page, server }) => {
  const { id, invite } = await server.call<Schemas["Invitation"]>("/api/tables", twoPeople);
  await page.goto(`/t/${id}#invite=${invite}`);
  await button(page, "Sit here").first().click();
  const field = page.getByLabel("Message");
  await field.fill("as I was say");
  const { token } = await server.call<Schemas["SeatToken"]>(`/api/tables/${id}/seats/japan`, { invite });
  await expect(stage(page)).toBeVisible();
  await expect(field).toHaveValue("as I was say");
  await page.reload();
  await expect(field).toHaveValue("as I was say");
  await server.call(`/api/tables/${id}/moves`, { version: 1, move: "resign japan" }, token);
  await expect(page.locator(".end-reason")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(field).toHaveValue("as I was say");
});

wired(
  "a resignation made offline holds, whatever is played meanwhile",
  { tag: "@server" },
  async ({ page, cable, server }) => {
    const table = await sit(page, server, twoPeople, "japan");
    cable.cut();
    await fromMenu(page, "Resign");
    await button(page, "Resign").click();
    await expect(page.locator(".sending")).toHaveText("Sending: Resign");
    await table.move("china", (await table.view("china")).legal[0] ?? "");
    cable.restore();
    await expect.poll(async () => (await table.view()).winners).toEqual(["china"]);
  },
);

test("the new-game form keeps what was chosen and typed until the game starts", async ({ page }) => {
  await page.goto("/new/nuclear-war");
  await page.getByLabel("Friends at this screen").check();
  await page.getByPlaceholder("Name").nth(1).fill("Ben");
  await page.reload();
  await expect(page.getByPlaceholder("Name").nth(1)).toHaveValue("Ben");
  await button(page, "Start the game").click();
  await expect(page.locator(".cover")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Bots")).toBeChecked();
});

test("a seat is taken and played in a browser without AbortSignal.timeout", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(AbortSignal, "timeout"));
  await page.goto("/new/county-town");
  await button(page, "Start the game").click();
  await followHint(page);
  await expect(stage(page)).not.toHaveAttribute("data-moves", "0");
});

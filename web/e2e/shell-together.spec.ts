import type { Page, Route } from "@playwright/test";
import { expect, makeTable, movesShown, nextDecision, type Schemas, type Server, sitAt, test } from "./harness";
import { Cable } from "./harness/cable";
import { button, cardGame, followHint, fromMenu } from "./harness/tables";

const twoPeople = { game: "county-town", seats: ["human", "human"] };
const stage = (page: Page) => page.locator(".stage");

/** Delivers a request and fails it all the same. */
const loseAnswer = (server: Server) => async (route: Route) => {
  await server.call(new URL(route.request().url()).pathname, route.request().postDataJSON());
  await route.abort();
};

test("friends meet, talk, play and play again over plain HTTP", { tag: "@server" }, async ({
  page: host,
  visitor,
  server,
}) => {
  const origin = `http://sandtable.test:${server.port}`;
  const requested: string[] = [];
  const guest = await visitor();
  guest.on("request", (request) => requested.push(request.url()));

  await host.goto(`${origin}/new/county-town`);
  expect(await host.evaluate(() => [crypto.subtle, crypto.randomUUID, navigator.clipboard].filter(Boolean))).toEqual(
    [],
  );
  await host.getByLabel("Friends by link").check();
  await host.getByPlaceholder("Name").fill("<b>Ann</b>");
  await button(host, "Open the table and invite").click();
  await button(host, "Copy").click();
  await expect(host.getByText("The link is copied.")).toBeVisible();
  await expect(host.getByText("Notifications need HTTPS")).toBeVisible();
  const link = await host.getByLabel("Invitation link").inputValue();

  await test.step("a seat is taken though the first answer is lost", async () => {
    await guest.route(/\/seats\//, loseAnswer(server), { times: 1 });
    await guest.goto(link);
    await guest.getByLabel("Your name").fill("Ben");
    await button(guest, "Sit here").click();
    await expect(stage(guest)).toHaveAttribute("data-seat", "japan");
    await expect(guest.locator(".players")).toContainText(/<b>Ann<\/b>.*connected/);
    await expect(guest).not.toHaveURL(/#/);
    expect(requested.map((url) => url.split("#")[0]).join()).not.toContain(link.split("=")[1]);
  });

  await test.step("chat stays text, and a spectator reads it", async () => {
    await guest.getByLabel("Message").fill("<img src=x> {{name}} $t(ui.home) 你好");
    await guest.keyboard.press("Enter");
    await expect(host.locator(".chat")).toContainText("Ben <img src=x> {{name}} $t(ui.home) 你好");
    const spectator = await visitor();
    await spectator.goto(host.url());
    await expect(spectator.locator(".chat")).toContainText("你好");
    await expect(spectator.getByLabel("Message")).toHaveCount(0);
    await expect(host.getByText("Watching: 1")).toBeVisible();
    await spectator.close();
  });

  await test.step("hints wait for both to agree", async () => {
    await button(host, "Hint").click();
    await host.getByLabel("I agree to hints").click();
    await expect(host.getByText("Not yet agreed: Ben", { exact: true })).toBeVisible();
    await button(guest, "Agree").click();
    await expect(host.getByText("Everyone agrees: hints are on.")).toBeVisible();
    await host.keyboard.press("Escape");
    await followHint(host);
    expect(await nextDecision(guest)).toBe("turn");
  });

  await test.step("resigning ends it, and the dice are checked", async () => {
    await fromMenu(guest, "Resign");
    await button(guest, "Resign").click();
    await expect(host.getByRole("dialog", { name: "You win" })).toBeVisible();
    await expect(guest.getByRole("dialog", { name: "Victory for <b>Ann</b>" })).toBeVisible();
    await guest.getByText("The dice check out").click();
    await expect(guest.locator(".dice-check li.passed")).toHaveCount(4);
  });

  await test.step("the rematch changes seats", async () => {
    await button(host, "Rematch").click();
    await expect(host.getByText("The others have been told of the rematch")).toBeVisible();
    await button(guest, "Join the rematch").click();
    await expect(stage(guest)).toHaveAttribute("data-seat", "china");
    await expect(stage(host)).toHaveAttribute("data-seat", "japan");
  });
});

test("a game between two browsers goes on through a cut, lost answers and a restart", { tag: "@server" }, async ({
  page: ann,
  visitor,
  server,
}) => {
  const cable = new Cable(server.port);
  const ben = await visitor({ baseURL: await cable.plugIn() });
  const table = await makeTable(server, twoPeople);
  // With one besieger left to place, a hint is one move.
  for (let placed = 0; placed < 5; placed++) await table.move("china", (await table.view()).legal[0] ?? "");
  await sitAt(ann, table, ["japan"]);
  await sitAt(ben, table, ["china"]);
  const offline = (page: Page) => page.locator(".banner.offline");

  await test.step("a move made offline is sent when the network returns", async () => {
    await button(ben, "Hint").click();
    await expect(button(ben, "Do it")).toBeVisible();
    cable.cut();
    await expect(offline(ben)).toBeVisible();
    await expect(ann.locator(".players")).toContainText("away");
    await button(ben, "Do it").click();
    expect((await table.view()).moves).toBe(5);
    cable.restore();
    await expect(stage(ann)).toHaveAttribute("data-moves", "6");
    await expect(offline(ben)).toBeHidden();
    await button(ben, "Undo").click();
    await expect(stage(ann)).toHaveAttribute("data-moves", "5");
  });

  await test.step("a move whose answer is lost is played once", async () => {
    await button(ben, "Hint").click();
    await expect(button(ben, "Do it")).toBeVisible();
    cable.loseAnswers();
    await button(ben, "Do it").click();
    await expect(stage(ann)).toHaveAttribute("data-moves", "6");
    const resent = ben.waitForResponse(/\/moves/);
    cable.restore();
    expect((await resent).status()).toBe(200);
    await expect(stage(ben)).toHaveAttribute("data-moves", "6");
    expect((await table.view()).moves).toBe(6);
  });

  await test.step("both come back after the server is killed", async () => {
    await server.stop();
    await expect(offline(ann)).toBeVisible();
    await server.start();
    await button(ben, "Undo").click();
    await expect(stage(ann)).toHaveAttribute("data-moves", "5");
  });

  await test.step("a browser that missed the rest of the game catches up", async () => {
    cable.cut();
    for (const token of Object.values(table.tokens)) {
      await server.call(`/api/tables/${table.id}/preferences`, { stand_in: "easy" }, token, "PUT");
    }
    await expect(stage(ann)).toHaveAttribute("data-status", "over", { timeout: 120_000 });
    cable.restore();
    await expect(stage(ben)).toHaveAttribute("data-status", "over");
    expect(await movesShown(ben)).toBe(await movesShown(ann));
    expect(await ben.locator(".log li").count()).toBe(await ann.locator(".log li").count());
  });
  cable.unplug();
});

test("a seat is carried to another device, the two agree, and a bot can stand in", { tag: "@server" }, async ({
  page,
  visitor,
  server,
}) => {
  const table = await makeTable(server, twoPeople);
  await sitAt(page, table, ["japan"]);
  await fromMenu(page, "Move to another device");
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  const other = await visitor();
  await other.goto(link);
  await expect(stage(other)).toHaveAttribute("data-seat", "japan");
  expect(other.url()).not.toContain("#");

  await fromMenu(other, "Let a bot play for me");
  await button(other, "Bot: Easy").click();
  await expect(button(other, "Take my seat back")).toBeVisible();
  await button(page, "Take my seat back").click();
  await expect(button(other, "Take my seat back")).toBeHidden();

  for (let view = await table.view("china"); view.to_move === "china"; view = await table.view("china")) {
    await table.move("china", view.legal[0] ?? "");
  }
  await nextDecision(other);
  const before = await movesShown(other);
  await followHint(other);
  await expect.poll(async () => (await table.view()).to_move).toBe("china");
  const { moves } = await table.view();
  expect(moves).toBeGreaterThan(before);
  for (const device of [page, other]) await expect(stage(device)).toHaveAttribute("data-moves", String(moves));
});

test("a claim is finished after a reload, a bot fills an open seat, and the clock runs", { tag: "@server" }, async ({
  page,
  server,
}) => {
  const setup = { record: cardGame(), seats: ["human", "human"], time_limit: 600 };
  const { id, invite } = await server.call<Schemas["Invitation"]>("/api/tables", setup);
  await page.goto(`/t/${id}#invite=${invite}`);
  await page.route(/\/seats\//, loseAnswer(server));
  await button(page, "Sit here").first().click();
  await expect(page.getByRole("alert")).toContainText("The server does not answer");
  expect(page.url()).toContain(invite);
  await page.unrouteAll();
  await page.reload();
  await button(page, "Seat a bot").click();
  await button(page, "Start with a bot").click();
  await expect(page.getByRole("timer")).toHaveText(/^9:\d\d$/);
});

test("a push is shown as a notification that leads to its table", { tag: "@server" }, async ({
  page,
  context,
  server,
}) => {
  await context.grantPermissions(["notifications"]);
  const table = await makeTable(server, twoPeople);
  await sitAt(page, table, ["japan"]);
  // No push service can be reached from a test, so the browser's subscription is made up.
  const endpoint = "https://push.invalid/1";
  await page.evaluate((endpoint) => {
    const subscription = { toJSON: () => ({ endpoint, keys: { p256dh: "p", auth: "a" } }) };
    PushManager.prototype.subscribe = async () => subscription as unknown as PushSubscription;
  }, endpoint);
  const devtools = await context.newCDPSession(page);
  const registered = new Promise<string>((resolve) => {
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    );
  });
  await devtools.send("ServiceWorker.enable");

  const sent = page.waitForRequest(`**/tables/${table.id}/push`);
  await fromMenu(page, "Notify me when it is my turn");
  expect((await sent).postDataJSON()).toMatchObject({ endpoint });
  await expect(page.getByRole("alert")).toContainText(
    "does not send notifications through this browser's push service",
  );
  await expect(page.getByLabel("Notify me")).not.toBeChecked();

  const data = JSON.stringify({ table: table.id });
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: server.url,
    registrationId: await registered,
    data,
  });
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body, data }) => [body, data]),
    );
  await expect.poll(shown).toEqual([["It is your turn.", `/t/${table.id}`]]);
});

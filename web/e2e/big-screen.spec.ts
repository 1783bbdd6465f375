// A television, and the phones round it.
import type { Page } from "@playwright/test";
import {
  addressOf,
  expect,
  expectAccessible,
  makeTable,
  movesShown,
  phone,
  type Schemas,
  type Server,
  test,
} from "./harness";
import { Cable } from "./harness/cable";
import { meter } from "./harness/meter";
import { button, fromMenu } from "./harness/tables";
import { decide, tap } from "./nuclear-war/player";
import { openScene, scenes } from "./nuclear-war/scenes";
import { allowSound, heard, listen, shaken } from "./sound-ears";

const television = { width: 1280, height: 720 };
const quick = { flight: 2000, events: { attack: 100, roll: 200, death: 100 } };
const stage = (screen: Page, name: string) => screen.locator(`[data-stage=${name}]`);
const country = (screen: Page, seat: string) => screen.locator(`.nwtv-countries [data-seat=${seat}]`);

/** Tiny countries and nothing but weapons, so that one shot sets off a chain of retaliations that ends the game. */
async function shortWar(server: Server) {
  const { id } = await makeTable(server, { game: "nuclear-war", seats: ["human", "human"] });
  const { edition } = await server.call<{ edition: object }>(`/api/tables/${id}/edition`);
  return {
    ...edition,
    population: [{ value: 1, copies: 20 }],
    deal: [1, 1, 1, 1, 1],
    warheads: [{ id: "w20", megatons: 20, kills: 20, copies: 40 }],
    carriers: [{ id: "atlas", capacity: 20, copies: 40 }],
    anti_missiles: [],
    propaganda: [],
    secrets: [],
  };
}

/** Plays a phone to the end of a game. Missiles are left to land by themselves. */
async function playOn(page: Page) {
  const mine = "[data-status=turn] .nw-board:not([data-step=defend])";
  for (let moves = -1; ; ) {
    const next = await page.waitForFunction(
      ([mine, moves]) => {
        if (document.querySelector(".end-reason")) return "over";
        return (
          document.querySelector(mine) && Number(document.querySelector<HTMLElement>(".stage")?.dataset.moves) > moves
        );
      },
      [mine, moves] as const,
      { timeout: 120_000, polling: 100 },
    );
    if ((await next.jsonValue()) === "over") return;
    moves = await movesShown(page);
    await decide(page, tap);
  }
}

/** Notes whatever a page asks as a seat, and whatever it hears of a hand before a game is over. */
function watchForSecrets(screen: Page) {
  const traffic = { frames: 0, secrets: [] as string[] };
  screen.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => payload.includes('"token"') && traffic.secrets.push(String(payload)));
    socket.on("framereceived", ({ payload }) => {
      traffic.frames++;
      if (/"(hand|queue)":\[+"/.test(String(payload)) && !payload.includes('"over":true')) {
        traffic.secrets.push(String(payload));
      }
    });
  });
  screen.on("request", (request) => {
    // Any page of a browser helps to deliver what is in its outbox.
    const asks = request.method() === "GET" && request.url().includes("/api/tables/");
    if (asks && request.headers().authorization) traffic.secrets.push(request.url());
  });
  return traffic;
}

/** Each player's points from the last game and their total, with the leader first. */
async function scoresOn(page: Page) {
  const rows = await page
    .locator(".scores tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent ?? "")));
  return rows.map(([name = "", points, total]) => ({
    name: name.replace(/^\d+ /, ""),
    points: Number(points),
    total: Number(total),
  }));
}

async function typeCode(page: Page, code: string, then: string) {
  await page.getByLabel("The table’s code").fill(code);
  await button(page, then).click();
}

async function sitDown(page: Page, name: string) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Sit here").first().click();
}

test("a big screen and three phones play two games with bots, to the podium", { tag: "@server" }, async ({
  server,
  visitor,
}) => {
  const { id, invite } = await server.call<Schemas["Invitation"]>("/api/tables", {
    game: "nuclear-war",
    edition: await shortWar(server),
    seats: ["human", "human", "human", "bot:easy", "bot:easy"],
    pace: "live",
    party: quick,
  });
  const [ann, bob, cy] = [await visitor(phone), await visitor(phone), await visitor(phone)];
  const phones = [ann, bob, cy];
  await ann.goto(`/t/${id}#invite=${invite}`);
  await sitDown(ann, "Ann");
  await button(ann, "Big screen").click();
  const link = await ann.getByLabel("The big screen’s link").inputValue();

  // It is opened in the browser that holds Ann's seat.
  const screen = await ann.context().newPage();
  await screen.setViewportSize(television);
  await screen.emulateMedia({ reducedMotion: "reduce" });
  const traffic = watchForSecrets(screen);
  await screen.goto(link);
  await expect(screen.getByRole("img", { name: "QR code of the invitation" })).toBeVisible();
  await expect(ann.getByText("A big screen is connected.")).toBeVisible();
  await button(ann, "Close").click();
  const code = await screen.locator(".tv-code").innerText();
  for (const [page, name] of [
    [bob, "Bob"],
    [cy, "Cy"],
  ] as const) {
    await page.goto("/");
    await page.getByRole("link", { name: "Join with a code" }).click();
    await typeCode(page, code.toLowerCase(), "Join the game");
    await sitDown(page, name);
    await expect(screen.getByText(name, { exact: true })).toBeVisible();
  }

  await expect(country(screen, "p4")).toContainText("Bot");
  await expect(ann.locator(".nw-held").first()).toBeVisible();
  await expect(screen.locator(".nw-held, .tv-code")).toHaveCount(0);
  await Promise.all(phones.map(playOn));
  await expect(screen.getByText("The score after 1 game")).toBeVisible();
  await expect(screen.getByRole("list", { name: "Awards" })).toContainText("The Peace Prize");
  const first = await scoresOn(screen);
  expect(first.map(({ total }) => total)).toEqual(first.map(({ points }) => points));

  await button(ann, "Rematch").click();
  await expect(screen.getByText(/The next game is waiting for (Bob and Cy|Cy and Bob)\./)).toBeVisible();
  for (const page of [bob, cy]) await button(page, "Join the rematch").click();
  await expect(stage(screen, "playing")).toBeVisible();
  expect(addressOf(screen).pathname).not.toContain(id);
  await screen.reload();
  await expect(stage(screen, "playing")).toBeVisible();
  for (const page of phones) await expect(page.locator(".nw-held").first()).toBeVisible();
  await expect(screen.locator(".nw-held")).toHaveCount(0);
  await Promise.all(phones.map(playOn));

  await expect(screen.getByText("The score after 2 games")).toBeVisible();
  const second = await scoresOn(screen);
  expect(second.filter(({ name }) => name.endsWith("(bot)"))).toHaveLength(2);
  for (const { name } of first) {
    const [before, now] = [first, second].map((rows) => rows.find((row) => row.name === name));
    expect(now?.points).toBeGreaterThan(0);
    expect(now?.total).toBe((before?.total ?? Number.NaN) + (now?.points ?? Number.NaN));
  }
  const sum = (rows: typeof first, of: "points" | "total") => rows.reduce((all, row) => all + row[of], 0);
  expect(sum(second, "total")).toBe(sum(first, "points") + sum(second, "points"));
  expect(await scoresOn(cy)).toEqual(second);

  await button(bob, "End the evening").click();
  await bob
    .getByRole("alertdialog")
    .or(bob.getByRole("dialog"))
    .last()
    .getByRole("button", { name: "End the evening" })
    .click();
  await expect(screen.locator(".podium [data-place='1']")).toContainText(second[0]?.name ?? "nobody");
  await expect(ann.locator(".podium")).toBeVisible();
  expect(traffic.frames).toBeGreaterThan(20);
  expect(traffic.secrets).toEqual([]);
});

test("a television comes in by the code, and outlasts a cut network", { tag: "@server" }, async ({
  page: screen,
  server,
  visitor,
}) => {
  const setup = { game: "nuclear-war", seats: ["human", "human"], pace: "live", party: quick };
  const { id, invite } = await server.call<Schemas["Invitation"]>("/api/tables", setup);
  const path = `/api/tables/${id}`;
  const sit = (seat: string, name: string) =>
    server.call<Schemas["SeatToken"]>(`${path}/seats/${seat}`, { invite, name });
  const { token } = await sit("p1", "Ann");
  const { table } = await server.call<Schemas["View"]>(`${path}?rich=true`, undefined, token);
  const { code } = await server.call<Schemas["JoinCode"]>(`${path}/code`, { screen_key: table?.screen_key });

  const stranger = await visitor();
  const bytes = meter(stranger);
  await stranger.goto(`/t/${id}/screen`);
  await expect(stranger.getByText("The game starts when 1 more seat is taken.")).toBeVisible();
  await expect(stranger.locator(".qr, .tv-code")).toHaveCount(0);

  const cable = new Cable(server.port);
  try {
    await screen.goto(`${await cable.plugIn()}/join`);
    await typeCode(screen, "000-000", "Use this device as the big screen");
    await expect(screen.getByRole("alert")).toContainText("mistyped");
    await typeCode(screen, code, "Use this device as the big screen");
    await expect(screen.locator(".tv-code")).toHaveText(code);
    await expectAccessible(screen);

    cable.cut();
    await expect(screen.getByText("Please stand by")).toBeVisible();
    const bob = await sit("p2", "Bob");
    cable.restore();
    await expect(country(screen, "p2")).toContainText("Bob");
    await expect(screen.getByText("Please stand by")).toHaveCount(0);

    const proposed = await server.call<Schemas["View"]>(`${path}/proposals?rich=true`, { kind: "pause" }, token);
    await server.call(`${path}/proposals/${proposed.table?.proposals?.[0]?.n}`, { agree: true }, bob.token, "PUT");
    await expect(screen.getByText("Intermission")).toBeVisible();
  } finally {
    cable.unplug();
  }
  await expect(stage(stranger, "playing")).toBeVisible();
  const loaded = await bytes();
  console.log(`the big screen loads ${loaded} bytes`);
  expect(loaded).toBeLessThan(250_000);
});

test("a second window stages a strike and makes its sound, and tells nothing of the seat", async ({ page, server }) => {
  await listen(page);
  const table = await openScene(page, server, scenes.aim, ["p4"]);
  await allowSound(page);
  await fromMenu(page, "Big screen");
  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Open it here, in a new window" }).click();
  const screen = await opening;
  const aiming = screen.getByText("Cogovia is aiming a 20 Mt warhead.");
  await expect(aiming).toBeVisible();
  await listen(screen);
  await screen.reload();
  await expect(aiming).toBeVisible();
  await allowSound(screen);
  await expect(screen.locator(".tv")).not.toContainText("Anti-missile");
  // This browser has its animations off, which is nothing to the room.
  await expect(screen.locator("html")).toHaveAttribute("data-motion", "on");

  await server.call(`/api/tables/${table.id}/remarks`, { kind: "show", cards: ["anti-p"] }, table.tokens.p1);
  await expect(country(screen, "p1")).toContainText("Showed Anti-missile P");
  await expect(page.getByText("A big screen is connected.")).toBeVisible();
  await table.move("p1", "target p4");
  await expect(screen.getByRole("heading", { name: "Can Anchoria stop it?" })).toBeVisible();
  await expect.poll(() => heard(screen)).toContain("launch");
  await expect.poll(() => shaken(page)).toBe(1);
  expect(await heard(page)).not.toContain("turn");

  // A refusal names the seat's card, and waits for that seat's own page.
  await page.close();
  const request = { kind: "moves", version: 0, moves: ["intercept anti-s"] };
  const refused = [{ key: "k", table: table.id, seat: "p4", request, refusal: { key: "ui.failed", text: "" } }];
  await screen.evaluate((refused) => localStorage.setItem("sandtable.outbox", JSON.stringify(refused)), refused);
  await screen.reload();
  await expect(screen.getByRole("heading", { name: "Can Anchoria stop it?" })).toBeVisible();
  await expect(screen.locator("body")).not.toContainText("Anti-missile S");
  expect(await screen.evaluate(() => JSON.parse(localStorage["sandtable.outbox"]))).toEqual(refused);
});

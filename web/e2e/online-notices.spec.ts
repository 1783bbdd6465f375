// No maker's push service can be reached from a test, so the browser's subscriptions are made up, for a service on loopback.
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { expect, makeTable, sitAt } from "./harness";
import { test as base, synced } from "./harness/apart";
import { button } from "./harness/tables";

const twoPeople = { game: "county-town", seats: ["human", "human"] };
const keys = {
  p256dh: createECDH("prime256v1").generateKeys("base64url"),
  auth: randomBytes(16).toString("base64url"),
};

const test = base.extend<{ service: { url: string; delivered: string[] } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  service: async ({}, use) => {
    const delivered: string[] = [];
    const server = createServer(({ url = "" }, response) => {
      if (url !== "/ended") delivered.push(url);
      response.writeHead(url === "/ended" ? 410 : 201).end();
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, delivered });
    server.close();
  },
  flags: ({ service }, use) => use(["--push-host", service.url]),
});

/** Makes the page's next subscription this one, or fail with that error. */
const subscribeAs = (page: Page, outcome: { endpoint: string } | { error: string }) =>
  page.addInitScript(
    ([outcome, keys]) => {
      let held: PushSubscription | null = null;
      PushManager.prototype.getSubscription = async () => held;
      PushManager.prototype.subscribe = async () => {
        if ("error" in outcome) throw new DOMException("", outcome.error);
        held = { ...outcome, toJSON: () => ({ ...outcome, keys }) } as unknown as PushSubscription;
        return held;
      };
    },
    [outcome, keys] as const,
  );

test.beforeEach(({ context }) => context.grantPermissions(["notifications"]));

test("a subscription that has ended shows as off, and is renewed by the next visit or by the browser", {
  tag: "@server",
}, async ({ page, context, host, service }) => {
  const table = await makeTable(host, twoPeople);
  const propose = (kind: string) => host.call(`/api/tables/${table.id}/proposals`, { kind }, table.tokens.china);
  /** A seat that still seems connected is notified only after half a minute. */
  async function leave() {
    await page.goto("/licences.txt");
    await expect.poll(async () => (await table.view("china")).table?.seats[1]?.connected).toBe(false);
  }
  await subscribeAs(page, { endpoint: `${service.url}/ended` });
  await sitAt(page, table, ["japan"]);
  await synced(page, table.id);
  await button(page, "Menu").click();
  await page.getByLabel("Notify me").click();
  await expect(page.getByLabel("Notify me")).toBeChecked();
  await leave();
  await propose("pause");
  await expect.poll(async () => (await table.view("japan")).push).toBe("gone");

  await subscribeAs(page, { error: "AbortError" });
  await page.goto(`/t/${table.id}`);
  await button(page, "Menu").click();
  await expect(page.getByText("ended this browser's subscription")).toBeVisible();
  await expect(page.getByLabel("Notify me")).not.toBeChecked();
  await page.getByLabel("Notify me").click();
  await expect(page.getByText("cannot be reached from mainland China")).toBeVisible();

  await subscribeAs(page, { endpoint: `${service.url}/second` });
  await page.reload();
  await expect.poll(() => service.delivered).toEqual(["/second"]);

  await leave();
  const [worker] = context.serviceWorkers();
  await worker?.evaluate(
    ([url, keys]) =>
      new Promise((waitUntil) => {
        const change = {
          oldSubscription: { endpoint: `${url}/second` },
          newSubscription: { endpoint: `${url}/third`, keys },
        };
        dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), change, { waitUntil }));
      }),
    [service.url, keys] as const,
  );
  await propose("abandon");
  await expect.poll(() => service.delivered).toEqual(["/second", "/third"]);
});

test("the switch says when another device has taken the notices, and a repeated notice is silent", {
  tag: "@server",
}, async ({ page, context, host, service }) => {
  const table = await makeTable(host, twoPeople);
  await subscribeAs(page, { endpoint: `${service.url}/here` });
  await sitAt(page, table, ["japan"]);
  await button(page, "Menu").click();
  const toggle = page.getByLabel("Notify me");
  await toggle.click();
  await expect(toggle).toBeChecked();
  await host.call(`/api/tables/${table.id}/push`, { endpoint: `${service.url}/there`, keys }, table.tokens.japan);
  await expect(page.getByText("go to another of your devices")).toBeVisible();
  await expect(toggle).not.toBeChecked();
  await toggle.click();
  await expect(toggle).toBeChecked();

  const [worker] = context.serviceWorkers();
  const sounded = await worker?.evaluate(async (table) => {
    const sounded: boolean[] = [];
    ServiceWorkerRegistration.prototype.showNotification = async (_, options) => {
      sounded.push(!options?.silent);
    };
    for (const n of [7, 7, 9, 7]) {
      const data = { json: () => ({ table, seat: "japan", kind: "turn", n }) };
      await new Promise((waitUntil) => dispatchEvent(Object.assign(new Event("push"), { data, waitUntil })));
    }
    return sounded;
  }, table.id);
  expect(sounded).toEqual([true, false, true, false]);
});

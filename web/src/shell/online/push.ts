// This browser's push subscription, and the true reason when there can be none.
import { api, atTable, call } from "../../api/client";
import { inChatApp } from "../apps";
import { language } from "../i18n";
import { heldSeats, knownTable, rememberTable } from "../memory";

/** A browser that cannot reach its push service may never answer. */
const patience = 20_000;

/** Why notices cannot work. Its message is the key of the words for that. */
export class NoPush extends Error {}

/** What stands in the way before anything is tried. */
export function obstacle(): string | undefined {
  if (!isSecureContext) return "push.needs_https";
  if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window) return;
  if (inChatApp) return "push.in_app";
  // Only Safari on an iPhone or an iPad has this.
  return "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0
    ? "push.needs_home_screen"
    : "push.unsupported";
}

/** With `afresh`, the one that the browser holds is given up first, since the push service has ended it. */
async function subscription(key: string, afresh: boolean) {
  await navigator.serviceWorker.register(`/sw.js?language=${language.peek()}`);
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const held = await pushManager.getSubscription();
  const again = async () => {
    await held?.unsubscribe();
    return subscribe();
  };
  // One made for another key, before the server lost its database, stands in the way.
  const made = await (afresh
    ? again()
    : subscribe().catch((error) => (error.name === "InvalidStateError" ? again() : Promise.reject(error))));
  const { endpoint = "", keys } = made.toJSON();
  return { old: held?.endpoint, body: { endpoint, keys: { p256dh: keys?.p256dh ?? "", auth: keys?.auth ?? "" } } };
}

/** Has a table's notices come to this browser. Whoever calls this has the browser's permission. */
export async function subscribe(id: string, afresh = false) {
  const { key } = await call(api.GET("/api/push"));
  const late = new Promise<never>((_, reject) => setTimeout(() => reject(new Error("no answer")), patience));
  const { old, body } = await Promise.race([subscription(key, afresh), late]).catch((error) => {
    throw new NoPush(error.name === "NotAllowedError" ? "push.blocked" : "push.no_service");
  });
  for (const { token } of heldSeats(id)) await call(api.POST("/api/tables/{id}/push", { ...atTable(id, token), body }));
  rememberTable(id, { push: true }, knownTable(id).at);
  if (old && old !== body.endpoint)
    (await navigator.serviceWorker.ready).active?.postMessage({ old, subscription: body });
}

export async function unsubscribe(id: string) {
  for (const { token } of heldSeats(id)) await call(api.DELETE("/api/tables/{id}/push", atTable(id, token)));
  rememberTable(id, { push: false });
}

/** Whether the subscription that a seat has, by its `push_id`, is known to be another browser's. */
export async function goesElsewhere(id?: string): Promise<boolean> {
  const held = id && (await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription());
  if (!held) return false;
  const hash = new DataView(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(held.endpoint)));
  return hash.getBigUint64(0) !== BigInt(`0x${id}`);
}

/** Subscribes again, unasked, where this browser had notices and the server has lost them. The switch shows any failure. */
export async function renewNotices(id: string, ended = false) {
  if (knownTable(id).push && !obstacle() && Notification.permission === "granted")
    await subscribe(id, ended).catch(() => {});
}

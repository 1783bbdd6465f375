// Keeping the site for flight mode, installing it, and changing to a new version between games.
import { effect, signal } from "@preact/signals";
import { isOneFile, unsaved } from "../../api/engine";
import { address } from "../router";
import { unkeptKeys } from "../storage";

const retryAfter = 30_000;
const quietFor = 2_000;

export const offline = signal<"ready" | "preparing" | "interrupted" | "unavailable">(isOneFile ? "ready" : "preparing");

/** The browser's offer to install the site, where it makes one. */
export const installer = signal<{ prompt(): Promise<unknown> } | null>(null);

addEventListener("beforeinstallprompt", (event) => (installer.value = event as Event & { prompt(): Promise<unknown> }));

/** Whether a reload would lose what only this page holds. */
export const atRisk = () => unsaved.value || unkeptKeys.value > 0;

/** The version that this page began with. Another tab may let a new one in at any time, and then its files are gone. */
let own = isOneFile ? undefined : navigator.serviceWorker?.controller;
if (!isOneFile) {
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    if (own && navigator.serviceWorker.controller !== own) location.reload();
  });
}

async function register() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("offline.js");
  const first = registration.active ? undefined : (registration.installing ?? registration.waiting);
  // A first version that does not arrive whole takes its registration with it.
  await new Promise((resolve, reject) => {
    void serviceWorker.ready.then(resolve);
    first?.addEventListener("statechange", () => first.state === "redundant" && reject(new Error("not installed")));
  });
  offline.value = "ready";

  own ??= registration.active;

  const betweenGames = () => address.value.pathname === "/" && !atRisk();
  // The new version is asked in again and again, since nothing tells this page that the last other tab has closed.
  // It is asked only when the page is quiet: a fetch during the change makes Chromium put it off, perhaps into a game.
  let timer: ReturnType<typeof setInterval> | undefined;
  function waitForQuiet() {
    clearInterval(timer);
    timer = setInterval(() => betweenGames() && registration.waiting?.postMessage("take over"), quietFor);
  }
  new PerformanceObserver(waitForQuiet).observe({ type: "resource" });
  function look() {
    waitForQuiet();
    // An installed site may stay open for weeks, and a browser looks for a new version only as a page loads.
    if (betweenGames()) registration.update().catch(() => {});
  }
  effect(look);
  addEventListener("focus", look);
}

/** Service workers need HTTPS, and some private windows have none. */
export function keepOffline() {
  if (isOneFile) return;
  register().catch(() => {
    offline.value = navigator.serviceWorker ? "interrupted" : "unavailable";
    if (navigator.serviceWorker) setTimeout(keepOffline, retryAfter);
  });
}

// Keeping the site for flight mode, installing it, and changing to a new version between games.
import { effect, signal } from "@preact/signals";
import { isOneFile, unsaved } from "../../api/engine";
import { address } from "../router";
import { unkeptKeys } from "../storage";

export const offline = signal<"ready" | "preparing" | "unavailable">(isOneFile ? "ready" : "preparing");

/** The browser's offer to install the site, where it makes one. */
export const installer = signal<{ prompt(): Promise<unknown> } | null>(null);

addEventListener("beforeinstallprompt", (event) => (installer.value = event as Event & { prompt(): Promise<unknown> }));

/** Whether a reload would lose what only this page holds. */
export const atRisk = () => unsaved.value || unkeptKeys.value > 0;

async function register() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("offline.js");
  void serviceWorker.ready.then(() => (offline.value = "ready"));

  // The version that this page began with has lost its files.
  let controlled = Boolean(serviceWorker.controller);
  serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });

  const betweenGames = () => address.value.pathname === "/" && !atRisk();
  const letIn = () => betweenGames() && registration.waiting?.postMessage("take over");
  const watchInstall = () => registration.installing?.addEventListener("statechange", letIn);
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);
  function look() {
    letIn();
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
    offline.value = "unavailable";
    addEventListener("online", keepOffline, { once: true });
  });
}

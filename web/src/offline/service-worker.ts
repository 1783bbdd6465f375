// Keeps one whole version of the site for use with no network. A newer one waits until a page lets it in.
import { createHandlerBoundToURL, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** scripts/site puts this before the script. `page` is a copy of index.html whose name belongs to this version. */
declare const site: { page: string; files: PrecacheEntry[] };

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** The part of a service worker's scope that is used. TypeScript's own types for it clash with the page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "activate" | "message", listener: (event: Lasting) => void): void;
};

function isPage(address: string | URL): boolean {
  const { origin, pathname } = new URL(address);
  return [self.registration.scope, `${self.registration.scope}index.html`].includes(origin + pathname);
}

precacheAndRoute(site.files);
registerRoute(({ url }) => isPage(url), createHandlerBoundToURL(site.page));

// The first visit's page may yet need a file after the network has gone.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

/** A page asks this between games. Another tab may be in the middle of one, and needs the files that it began with. */
async function takeOver() {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => isPage(url)).length <= 1) await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOver()));

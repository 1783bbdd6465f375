// What the shell adds where there is no server.
import { effect } from "@preact/signals";
import { readyEngine, startEngine } from "../../api/engine";
import { addCatalogue } from "../i18n";
import { knownTables } from "../memory";
import { here } from "../router";
import { keepOffline } from "./offline";

export { Notices } from "./Notices";

/** Asks at each new game, when there is something to lose. Firefox puts the question to the person. */
function askToPersist() {
  let before = Object.keys(knownTables.peek()).length;
  effect(() => {
    const now = Object.keys(knownTables.value).length;
    if (now > before) void navigator.storage?.persist?.().catch(() => {});
    before = now;
  });
}

export async function prepareDevice() {
  startEngine();
  // Only the home page can show without the engine.
  if (here().pathname !== "/") readyEngine().catch(() => {});
  await addCatalogue(import.meta.glob("./locales/*.json"));
  askToPersist();
}

/** Fetches the engine once the page shows, and after it the rest of the site. A failure is told by the call that needs it. */
export const loadInBackground = () => void readyEngine().then(keepOffline, keepOffline);

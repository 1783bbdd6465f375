// With no server, each window has an engine of its own, so none knows of a big screen in another. A lock tells it.
import { signal } from "@preact/signals";
import { onDevice } from "../../api/transport";

const lockName = (id: string) => `sandtable.screen.${id}`;
const lookEvery = 1000;

/** Whether the table on show has a big screen in another window of this browser. */
export const screenNearby = signal(false);

/** Says that this window is a table's big screen for as long as it can be seen, until the result is called. */
export function beNearbyScreen(id: string): () => void {
  let release = () => {};
  function look() {
    release();
    if (!onDevice || document.hidden) return;
    const held = new Promise<void>((resolve) => (release = resolve));
    navigator.locks?.request(lockName(id), { mode: "shared" }, () => held).catch(() => {});
  }
  look();
  document.addEventListener("visibilitychange", look);
  return () => {
    document.removeEventListener("visibilitychange", look);
    release();
  };
}

/** Keeps `screenNearby` true to a table, until the result is called. */
export function watchNearbyScreen(id: string): () => void {
  if (!onDevice) return () => {};
  let wanted = true;
  const timer = setInterval(async () => {
    const locks = await navigator.locks?.query().catch(() => undefined);
    if (wanted) screenNearby.value = Boolean(locks?.held?.some(({ name }) => name === lockName(id)));
  }, lookEvery);
  return () => {
    wanted = false;
    clearInterval(timer);
    screenNearby.value = false;
  };
}

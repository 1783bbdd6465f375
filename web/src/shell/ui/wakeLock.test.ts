import { afterEach, expect, test, vi } from "vitest";
import { holdWakeLock } from "./wakeLock";

afterEach(() => void vi.unstubAllGlobals());

function browser(wakeLock?: object) {
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", page);
  vi.stubGlobal("navigator", { wakeLock });
  return (hidden: boolean) => Object.assign(page, { hidden }).dispatchEvent(new Event("visibilitychange"));
}

test("the lock is taken again when the tab comes back, and let go even if it is still on its way", async () => {
  const release = vi.fn();
  const request = vi.fn(async () => ({ release }));
  const setHidden = browser({ request });
  const stop = holdWakeLock();
  setHidden(true);
  setHidden(false);
  stop();
  setHidden(false);
  expect(request).toHaveBeenCalledTimes(2);
  await vi.waitFor(() => expect(release).toHaveBeenCalledTimes(2));
});

test.each([undefined, { request: () => Promise.reject(new Error("low battery")) }])("no lock is no fault", (lock) => {
  browser(lock);
  expect(() => holdWakeLock()()).not.toThrow();
});

import { useEffect } from "preact/hooks";

/** Keeps the screen on while `wanted`, where the browser can: it needs HTTPS, and may refuse on a low battery. */
export function useWakeLock(wanted: boolean) {
  useEffect(() => (wanted ? holdWakeLock() : undefined), [wanted]);
}

/** Holds the lock until the result is called. */
export function holdWakeLock(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = () => void lock?.then((held) => held?.release()).catch(() => {});
  // A browser takes the lock away from a hidden tab.
  function take() {
    release();
    lock = document.hidden ? undefined : navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    release();
  };
}

import { type Signal, signal } from "@preact/signals";

const prefix = "sandtable.";

/** Reads a value that this browser keeps. Storage may be missing, blocked or spoilt. */
export function recall<T>(key: string, fallback: T): T {
  try {
    return (JSON.parse(localStorage.getItem(prefix + key) ?? "null") as T | null) ?? fallback;
  } catch {
    return fallback;
  }
}

/** Keeps a value in this browser, and reports whether that worked. */
export function keep(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** A signal that survives a reload and is shared by all tabs. */
export function stored<T>(key: string, fallback: T): Signal<T> {
  const value = signal(recall(key, fallback));
  let known = value.peek();
  value.subscribe((next) => {
    if (next !== known) keep(key, next);
    known = next;
  });
  function reread() {
    known = recall(key, known);
    value.value = known;
  }
  globalThis.addEventListener?.("storage", (event) => event.key === prefix + key && reread());
  // A page that the browser put aside and brought back has heard nothing meanwhile.
  globalThis.addEventListener?.("pageshow", (event) => event.persisted && reread());
  return value;
}

import { type Signal, signal } from "@preact/signals";
import { merged } from "./merge";

const prefix = "sandtable.";

/** What the browser would not store. It lasts as long as the page. */
const unkept = new Map<string, unknown>();
export const unkeptKeys = signal(0);

const rereaders = new Map<string, () => void>();

const kindOf = (value: unknown) => (Array.isArray(value) ? "array" : typeof value);

/** Reads a value that this browser keeps. Storage may be missing, blocked, or spoilt with a value of another kind. */
export function recall<T>(key: string, fallback: T): T {
  try {
    const found = unkept.get(key) ?? JSON.parse(localStorage.getItem(prefix + key) ?? "null");
    return found !== null && (fallback === null || kindOf(found) === kindOf(fallback)) ? found : fallback;
  } catch {
    return fallback;
  }
}

type Check = (entry: unknown) => boolean;

/** Reads a list without its spoilt entries. */
export const recallList = <T>(key: string, isSound: Check, fallback: T[] = []) => recall(key, fallback).filter(isSound);

export const isText: Check = (entry) => typeof entry === "string";

/** Passes an object that has a text in each of these fields. */
export const hasTexts =
  (...fields: string[]): Check =>
  (entry) =>
    fields.every((field) => isText((entry as Record<string, unknown> | null)?.[field]));

/** Keeps a value in this browser, and reports whether that worked. */
export function keep(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(prefix + key, JSON.stringify(value));
    unkept.delete(key);
    unkeptKeys.value = unkept.size;
    return true;
  } catch {
    return false;
  }
}

let retry: ReturnType<typeof setTimeout> | undefined;

const listeners: ((key: string) => void)[] = [];

/** Has a function told of each value that this page sets through `keepOrHold`. */
export const whenKept = (listener: (key: string) => void) => listeners.push(listener);

/** Like `keep`, but what cannot be stored is held, and tried again. */
export function keepOrHold(key: string, value: unknown) {
  for (const listener of listeners) listener(key);
  if (keep(key, value)) return;
  unkept.set(key, value);
  unkeptKeys.value = unkept.size;
  clearTimeout(retry);
  retry = setTimeout(() => {
    for (const held of [...unkept]) keepOrHold(...held);
  }, 5000);
}

// Another tab's word stands, with what is held here added. This runs before any follower rereads.
globalThis.addEventListener?.("storage", (event) => {
  const key = event.key?.slice(prefix.length) ?? "";
  const held = unkept.get(key);
  if (unkept.delete(key)) keepOrHold(key, merged(key, recall(key, null), held));
});

/** Sets a value behind the back of whoever follows it. */
export function replaceKept(key: string, value: unknown) {
  keepOrHold(key, value);
  rereaders.get(key)?.();
}

/** All that this browser keeps, or would if it could, by key. */
export function everythingKept(): Record<string, unknown> {
  let keys: string[] = [];
  try {
    keys = Object.keys(localStorage).flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
  } catch {
    // Storage is blocked.
  }
  return Object.fromEntries([...keys, ...unkept.keys()].map((key) => [key, recall(key, null)]));
}

/** A signal that survives a reload and is shared by all tabs. */
export const stored = <T>(key: string, fallback: T) => follow(key, fallback, (known) => recall(key, known));

/** Like `stored`, for a list whose spoilt entries are passed over. */
export const storedList = <T>(key: string, isSound: Check) =>
  follow<T[]>(key, [], (known) => recallList(key, isSound, known));

function follow<T>(key: string, fallback: T, read: (fallback: T) => T): Signal<T> {
  const value = signal(read(fallback));
  let known = value.peek();
  value.subscribe((next) => {
    if (next !== known) keepOrHold(key, next);
    known = next;
  });
  function reread() {
    known = read(known);
    value.value = known;
  }
  rereaders.set(key, reread);
  globalThis.addEventListener?.("storage", (event) => event.key === prefix + key && reread());
  // A page that the browser put aside and brought back has heard nothing meanwhile.
  globalThis.addEventListener?.("pageshow", (event) => event.persisted && reread());
  return value;
}

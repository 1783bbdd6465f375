// Paths into a draft, spelt as the server's faults spell them: "units[3].front[0]".

type Key = string | number;

export function keysOf(path: string): Key[] {
  return [...path.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([word, index]) => (index ? Number(index) : word));
}

const child = (parent: unknown, key: Key) =>
  parent instanceof Object && Object.hasOwn(parent, key) ? (parent as Record<Key, unknown>)[key] : undefined;

export const valueAt = (root: unknown, path: string): unknown => keysOf(path).reduce(child, root);

function replace(parent: unknown, [key, ...rest]: Key[], value: unknown): unknown {
  if (key === undefined) return value;
  const next = replace(child(parent, key), rest, value);
  if (typeof key === "number") {
    const list = Array.isArray(parent) ? parent : [];
    return [...list.slice(0, key), ...(next === undefined ? [] : [next]), ...list.slice(key + 1)];
  }
  const entries = Object.entries({ ...(parent as object), [key]: next });
  return Object.fromEntries(entries.filter(([, kept]) => kept !== undefined));
}

/** Returns a copy with a new value at the path. Undefined removes a key, or an item of a list. */
export const withValue = <T>(root: T, path: string, value: unknown) => replace(root, keysOf(path), value) as T;

export const joined = (path: string, rest: string) => [path, rest].filter(Boolean).join(".");

/** Whether a path is `outer` or leads on from it. */
export const isWithin = (path: string, outer: string) =>
  path === outer || path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`);

/** The first of "stem1", "stem2" and so on that is not taken. */
export function freeId(stem: string, taken: readonly string[]): string {
  let number = 1;
  while (taken.includes(stem + number)) number++;
  return stem + number;
}

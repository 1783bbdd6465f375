/** `[value]` replaces what was there, `[]` removes it, and an object holds a patch for each key or index that changed. */
export type Patch = [unknown?] | { [key: string]: Patch };

/** A text adds itself, a number n keeps the next n items, and -n skips them. Items that no edit reaches are dropped. */
export function applyEdits(before: readonly string[], edits: readonly (string | number)[]): string[] {
  let at = 0;
  return edits.flatMap((edit) => {
    if (typeof edit === "string") return [edit];
    at += Math.abs(edit);
    return edit > 0 ? before.slice(at - edit, at) : [];
  });
}

/** Returns the value after a patch, which shares all that did not change with the one before. */
export function applyPatch(before: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  // A Map, since an edition's ids are keys, and one may be `__proto__`.
  const members = new Map(Object.entries(before as object));
  const added = Object.keys(patch).some((key) => !members.has(key));
  for (const [key, change] of Object.entries(patch)) members.set(key, applyPatch(members.get(key), change));
  if (Array.isArray(before)) return [...members.values()];
  const entries = [...members].filter(([, value]) => value !== undefined);
  // The server sorts a dictionary's keys, so this keeps things in the order that a reload would show.
  return Object.fromEntries(added ? entries.sort(([a], [b]) => (a < b ? -1 : 1)) : entries);
}

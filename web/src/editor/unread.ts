// What was typed, or written in a file, and is no value of its field. It is kept in the draft until it is mended.
// A well-formed stand-in holds its place, so that the draft can still be drawn and the rest of it checked.
import type { Phrase } from "../shell/game";
import { isWithin, joined, valueAt, withValue } from "./paths";

export interface Unread {
  /** From the item of a list that holds it, so that it moves with the item; or else from the top. */
  path: string;
  /** For the value of a key that is not known, or is repeated: that key, in the map at `path`. */
  key?: string;
  written: unknown;
  standIn?: unknown;
  why: Phrase;
  /** It is the text of a field, where it can be mended. */
  inField?: boolean;
}

type Holder = { unread?: Unread[] };

const isMap = (value: unknown): value is Record<string, unknown> => value instanceof Object && !Array.isArray(value);

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The top, and each item of its lists, with its path. */
function holdersIn(root: object): [path: string, holder: Holder][] {
  const items = Object.entries(root).flatMap(([key, list]) =>
    key !== "unread" && Array.isArray(list)
      ? list.flatMap((item, index): [string, Holder][] => (isMap(item) ? [[`${key}[${index}]`, item]] : []))
      : [],
  );
  return [["", root], ...items];
}

/** All that is unread in a draft, with paths from its top. */
export const unreadIn = (root: object): Unread[] =>
  holdersIn(root).flatMap(([at, { unread = [] }]) => unread.map((each) => ({ ...each, path: joined(at, each.path) })));

/** Keeps the entries that pass. A draft that loses none is returned itself. */
function filtered<T extends object>(root: T, passes: (entry: Unread) => boolean): T {
  return holdersIn(root).reduce((draft, [at, { unread = [] }]) => {
    const kept = unread.filter((each) => passes({ ...each, path: joined(at, each.path) }));
    return kept.length === unread.length ? draft : withValue(draft, joined(at, "unread"), kept[0] && kept);
  }, root);
}

/** The draft with stand-ins only, as the server is asked about it. */
export const readable = <T extends object>(root: T) => filtered(root, () => false);

export const withoutUnread = <T extends object>(root: T, path: string, key?: string) =>
  filtered(root, (entry) => entry.path !== path || entry.key !== key);

export const withoutUnreadWithin = <T extends object>(root: T, outer: string) =>
  filtered(root, ({ path }) => !isWithin(path, outer));

export function withUnread<T extends object>(root: T, entry: Omit<Unread, "standIn">): T {
  const draft = withoutUnread(root, entry.path, entry.key);
  const [at = "", { unread = [] } = {}] = holdersIn(draft).findLast(([at]) => !at || isWithin(entry.path, at)) ?? [];
  const path = entry.path.slice(at.length).replace(/^\./, "");
  const standIn = entry.key === undefined ? valueAt(readable(draft), entry.path) : undefined;
  return withValue(draft, joined(at, "unread"), [...unread, { ...entry, path, standIn }]);
}

/** Copies a value, with the text of any of its fields that is unread, so that no stand-in passes for a figure. */
export function withCopy<T extends object>(root: T, from: string, to: string): T {
  return unreadIn(root)
    .filter(({ path, inField }) => inField && isWithin(path, from))
    .reduce(
      (draft, entry) => withUnread(draft, { ...entry, path: to + entry.path.slice(from.length) }),
      withValue(withoutUnreadWithin(root, to), to, valueAt(root, from)),
    );
}

/** Forgets a field's text once the field has been given a value in some other way, or has been removed. */
export const withoutOverwritten = <T extends object>(root: T) =>
  filtered(root, ({ inField, path, standIn }) => !inField || same(valueAt(root, path), standIn));

/** The draft with what is unread back in its place, as a file holds it. */
export function asWritten(root: object): object {
  const plain = readable(root);
  return unreadIn(root).reduce((draft, { path, key, written, standIn }) => {
    if (key === undefined) return same(valueAt(plain, path), standIn) ? withValue(draft, path, written) : draft;
    const map = valueAt(draft, path);
    return isMap(map) ? withValue(draft, path, { ...map, [key]: written }) : draft;
  }, plain);
}

/** An item of a list with the text of its fields in place of their stand-ins, to be shown. */
export const withFieldsAsTyped = <T extends object>(item: T) =>
  asWritten(filtered(item, ({ inField }) => Boolean(inField))) as T;

export const spelt = (written: unknown): string =>
  Array.isArray(written)
    ? written.map((each) => (each instanceof Object ? JSON.stringify(each) : spelt(each))).join(", ")
    : written instanceof Object
      ? JSON.stringify(written)
      : String(written ?? "");

/** The text of a number's field, when it is no number. */
export function notANumber(path: string, written: string): Unread {
  const why = { key: written.trim() ? "editor.not_whole" : "editor.whole_number", args: { written }, text: "" };
  return { path, written, why, inField: true };
}

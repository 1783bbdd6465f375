// The tables' logs in IndexedDB. Its names and shapes fall under the promise on stored data.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Schema extends DBSchema {
  /** `due` is in milliseconds since 1970, and absent if the table waits for a person. */
  tables: { key: string; value: { length: number; due?: number }; indexes: { due: number } };
  entries: { key: [table: string, seq: number]; value: string };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** Does work that is safe to repeat. After a failure the database is opened afresh, since Safari can drop a connection. */
async function using<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>, again = true): Promise<T> {
  const close = () => {
    opened?.then((database) => database.close()).catch(() => {});
    opened = undefined;
  };
  try {
    opened ??= openDB<Schema>("sandtable-tables", 1, {
      upgrade(database) {
        database.createObjectStore("tables").createIndex("due", "due");
        database.createObjectStore("entries");
      },
      blocking: close,
    });
    return await work(await opened);
  } catch (error) {
    close();
    if (again) return using(work, false);
    throw error;
  }
}

const entriesOf = (table: string, from = 0) => IDBKeyRange.bound([table, from], [table, Number.POSITIVE_INFINITY]);

/** Whether neither log is the start of the other. */
export const differ = (one: readonly string[], other: readonly string[]) =>
  one.some((entry, seq) => seq < other.length && entry !== other[seq]);

export const readEntries = (table: string, from: number) =>
  using((database) => database.getAll("entries", entriesOf(table, from)));

export const listTables = () => using((database) => database.getAllKeys("tables"));

export const listDue = (after: number, until: number) =>
  using((database) => database.getAllKeysFromIndex("tables", "due", IDBKeyRange.bound(after, until, true)));

/** Stores what is missing of a whole log. `known` entries are thought to be there. Returns false if others are. */
export function writeLog(table: string, entries: readonly string[], known: number, due: number): Promise<boolean> {
  return using(async (database) => {
    const change = database.transaction(["tables", "entries"], "readwrite");
    async function write() {
      const length = (await change.objectStore("tables").get(table))?.length ?? 0;
      if (length !== known) {
        const stored = await change.objectStore("entries").getAll(entriesOf(table));
        if (differ(stored, entries)) return false;
      }
      if (length > entries.length) return true;
      await Promise.all([
        ...entries
          .slice(length)
          .map((entry, index) => change.objectStore("entries").add(entry, [table, length + index])),
        change.objectStore("tables").put({ length: entries.length, ...(due > 0 && { due }) }, table),
      ]);
      return true;
    }
    return (await Promise.all([write(), change.done]))[0];
  });
}

export function deleteLog(table: string) {
  return using((database) => {
    const change = database.transaction(["tables", "entries"], "readwrite");
    return Promise.all([
      change.objectStore("tables").delete(table),
      change.objectStore("entries").delete(entriesOf(table)),
      change.done,
    ]);
  });
}

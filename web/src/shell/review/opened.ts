// The records that were opened from files, so that a reload or Back finds them again.
import { createStore, get, update } from "idb-keyval";
import { randomHex } from "../random";
import type { GameRecord } from "./record";

const mostKept = 10;

export interface Opened {
  id: string;
  /** The file's. */
  name: string;
  record: GameRecord;
}

const store = () => createStore("sandtable-review", "records");

/** Those of this page's life, in case the browser stores nothing. */
let held: Opened[] = [];

const before = (opened: Opened, others: Opened[] = []) =>
  [opened, ...others.filter(({ id }) => id !== opened.id)].slice(0, mostKept);

/** The latest first. */
export async function openedRecords(): Promise<Opened[]> {
  const stored = await Promise.resolve()
    .then(() => get<Opened[]>("opened", store()))
    .catch(() => undefined);
  return [...held.filter(({ id }) => !stored?.some((each) => each.id === id)), ...(stored ?? [])];
}

/** Returns the record's id. */
export async function keepOpened(name: string, record: GameRecord): Promise<string> {
  const text = JSON.stringify(record);
  const same = (await openedRecords()).find((each) => JSON.stringify(each.record) === text);
  const opened = { id: same?.id ?? randomHex(6), name, record };
  try {
    await update<Opened[]>("opened", (others) => before(opened, others), store());
  } catch {
    held = before(opened, held);
  }
  return opened.id;
}

/** Keeps more records after those that are here, as far as there is room. */
export async function keepOpenedUnder(more: Opened[]) {
  const added = (others: Opened[] = []) =>
    [...others, ...more.filter(({ id }) => !others.some((each) => each.id === id))].slice(0, mostKept);
  try {
    await update<Opened[]>("opened", added, store());
  } catch {
    held = added(held);
  }
}

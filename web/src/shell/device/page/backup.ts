// All that this device keeps, as one file. Bringing one back adds to what is here, and takes nothing away.

import { askStore } from "../../../api/engine";
import { putDraft, recallDraft } from "../../../editor/useDraft";
import type { Logs } from "../../../engine/orders";
import { fileRefusal } from "../../fileRefusal";
import { coverOf } from "../../games";
import { merged } from "../../merge";
import { keepOpenedUnder, type Opened, openedRecords } from "../../review/opened";
import { download } from "../../review/record";
import { everythingKept, hasTexts, replaceKept } from "../../storage";

/** Its shape falls under the promise on stored data. */
interface Backup {
  sandtable_device: number;
  saved: string;
  /** What storage.ts keeps, by key. */
  kept: Record<string, unknown>;
  tables: Logs;
  records: Opened[];
}

const format = 1;
const mostMegabytes = 100;

/** These mean something only in the browser that wrote them. */
const local = ["device", "gate", "outbox"];

const portable = (kept: Backup["kept"]) => Object.entries(kept).filter(([key]) => !local.includes(key));

/** Returns the file's name. */
export async function saveBackup(): Promise<string> {
  const [{ logs: tables, whole }, records] = await Promise.all([askStore({ kind: "export" }), openedRecords()]);
  const saved = new Date().toISOString();
  const kept = Object.fromEntries(portable(everythingKept()));
  const backup: Backup = { sandtable_device: format, saved, kept, tables, records };
  const name = `sandtable-${saved.slice(0, 10)}.json`;
  download(name, new Blob([JSON.stringify(backup)], { type: "application/json" }));
  if (!whole) throw refusal("backup.partial");
  return name;
}

const refusal = fileRefusal(mostMegabytes);

async function read(file: File): Promise<Backup> {
  if (file.size > mostMegabytes << 20) throw refusal("backup.too_large");
  const text = await file.text().catch(() => "");
  let found: Partial<Backup> | null;
  try {
    found = JSON.parse(text);
  } catch {
    throw refusal(text.includes("sandtable_device") ? "backup.damaged" : "backup.other");
  }
  if (typeof found?.sandtable_device !== "number") throw refusal("backup.other");
  if (found.sandtable_device > format) throw refusal("backup.newer");
  const { kept, tables, records } = found;
  if (!(kept instanceof Object && tables instanceof Object && Array.isArray(records))) throw refusal("backup.damaged");
  return found as Backup;
}

/** Returns whether the draft took another's place, which the editor's Undo brings back. */
function bringDraft(game: string, history: unknown): boolean {
  const theirs = (history as ReturnType<typeof recallDraft>)?.present;
  const ours = recallDraft(game);
  const known = ours && [...ours.past, ours.present, ...ours.future].map((draft) => JSON.stringify(draft));
  if (!(theirs?.edition instanceof Object) || known?.includes(JSON.stringify(theirs))) return false;
  putDraft(game, theirs);
  return ours !== undefined;
}

export async function restoreBackup(file: File) {
  const { kept, tables, records } = await read(file);
  const games = await askStore({ kind: "import", logs: tables });
  let drafts = 0;
  const here = everythingKept();
  for (const [key, theirs] of portable(kept)) {
    const game = coverOf(key.replace(/^editor\./, ""))?.name;
    if (game) drafts += Number(bringDraft(game, theirs));
    else replaceKept(key, merged(key, here[key], theirs));
  }
  await keepOpenedUnder(records.filter((each) => hasTexts("id", "name")(each) && each.record instanceof Object));
  return { ...games, drafts };
}

// The engine's store. It holds each log in memory too, so that play goes on when the browser stores nothing.
import { deleteLog, listDue, listTables, readEntries, writeLog } from "./database";
import type { Imported, Logs } from "./orders";

interface Log {
  entries: string[];
  /** How many of them the database has. */
  saved: number;
  due: number;
}

const retryAfter = 5_000;

const isAhead = (log: Log) => log.entries.length > log.saved;

/** internal/worker/store_js.go calls `append`, `read`, `due` and `watch`. */
export class Store {
  readonly #logs = new Map<string, Log>();
  readonly #tabs = new BroadcastChannel("sandtable-tables");
  readonly #tell: (unsaved: boolean) => void;
  #queue: Promise<unknown> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(tell: (unsaved: boolean) => void) {
    this.#tell = tell;
  }

  append(table: string, seq: number, entries: string[], due: number): Promise<void> {
    return this.#inTurn(async () => {
      const log = this.#logs.get(table) ?? { entries: [], saved: 0, due };
      if (seq !== log.entries.length || !(await this.#save(table, log, [...log.entries, ...entries], due))) {
        throw new Error("the log has grown");
      }
    });
  }

  read(table: string, from: number): Promise<string[]> {
    return this.#inTurn(async () => (await this.#latest(table)).entries.slice(from));
  }

  async due(after: number, until: number): Promise<string[]> {
    const held = [...this.#logs].filter(([, log]) => isAhead(log) && log.due > after && log.due <= until);
    return [...held.map(([table]) => table), ...(await listDue(after, until).catch(() => [])).reverse()];
  }

  watch(changed: (table: string, length: number) => void) {
    this.#tabs.onmessage = ({ data }) => changed(data.table, data.length);
  }

  exportLogs(): Promise<Logs> {
    return this.#inTurn(async () => {
      const logs: Logs = {};
      for (const table of new Set([...(await listTables().catch(() => [])), ...this.#logs.keys()])) {
        logs[table] = (await this.#latest(table)).entries;
      }
      return logs;
    });
  }

  /** Takes in a log that is known to be sound. It never replaces a move that was made here. */
  importLog(table: string, entries: string[]): Promise<Imported> {
    return this.#inTurn(async () => {
      for (;;) {
        const log = await this.#latest(table);
        if (log.entries.some((entry, seq) => seq < entries.length && entry !== entries[seq])) return "different";
        if (log.entries.length >= entries.length) return "present";
        if (await this.#save(table, log, entries, 0)) return "added";
      }
    });
  }

  delete(table: string): Promise<boolean> {
    return this.#inTurn(async () => {
      this.#logs.delete(table);
      this.#report();
      return deleteLog(table).then(Boolean, () => false);
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #latest(table: string): Promise<Log> {
    const log = this.#logs.get(table) ?? { entries: [], saved: 0, due: 0 };
    const more = isAhead(log) ? [] : await readEntries(table, log.saved).catch(() => []);
    if (more.length === 0) return log;
    const grown = { entries: [...log.entries, ...more], saved: log.saved + more.length, due: log.due };
    this.#logs.set(table, grown);
    return grown;
  }

  /** Makes a log longer, unless another tab has. One that is already ahead of the database goes on in memory. */
  async #save(table: string, log: Log, entries: string[], due: number): Promise<boolean> {
    const written = await writeLog(table, entries, log.saved, due).catch(() => undefined);
    if (written === false && !isAhead(log)) return false;
    this.#logs.set(table, { entries, saved: written ? entries.length : log.saved, due });
    if (written) this.#tabs.postMessage({ table, length: entries.length });
    if (!written || isAhead(log)) this.#report();
    return true;
  }

  #report() {
    const unsaved = [...this.#logs.values()].some(isAhead);
    this.#tell(unsaved);
    clearTimeout(this.#retry);
    if (!unsaved) return;
    this.#retry = setTimeout(() => {
      void this.#inTurn(async () => {
        for (const [table, log] of this.#logs) if (isAhead(log)) await this.#save(table, log, log.entries, log.due);
      });
    }, retryAfter);
  }
}

// The engine's store. It holds each log in memory too, so that play goes on when the browser stores nothing.
import { deleteLog, differ, listDue, listTables, readEntries, writeLog } from "./database";
import type { Imported, StoreAnswers } from "./orders";

interface Log {
  entries: string[];
  /** How many of them the database has. */
  saved: number;
  due: number;
  /** A deleted log stays in memory alone, since the engine may have cached it, and a log never shrinks. */
  deleted?: boolean;
}

const retryAfter = 5_000;

const noLog: Log = { entries: [], saved: 0, due: 0 };

const isAhead = (log: Log) => !log.deleted && log.entries.length > log.saved;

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
      const log = this.#held(table);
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
    this.#tabs.onmessage = ({ data: { table, length } }) =>
      this.#inTurn(async () => {
        this.#markDeleted(table, length === 0);
        changed(table, length);
      });
  }

  exportLogs(): Promise<StoreAnswers["export"]> {
    return this.#inTurn(async () => {
      const stored = await listTables().catch(() => undefined);
      const answer: StoreAnswers["export"] = { logs: {}, whole: stored !== undefined };
      for (const table of new Set([...(stored ?? []), ...this.#logs.keys()])) {
        const log = await this.#latest(table).catch(() => undefined);
        if (!log) answer.whole = false;
        else if (!log.deleted) answer.logs[table] = log.entries;
      }
      return answer;
    });
  }

  /** Takes in a log that is known to be sound. It never replaces a move that was made here. */
  importLog(table: string, entries: string[]): Promise<Imported> {
    return this.#inTurn(async () => {
      const log = await this.#latest(table).catch(() => noLog);
      const longer = entries.length > log.entries.length;
      if (!log.deleted && differ(log.entries, entries)) return "different";
      if (!log.deleted && !longer) return "present";
      const whole = longer && !differ(log.entries, entries) ? entries : log.entries;
      // It is due at once, in case a bot is to move.
      return (await this.#save(table, { ...log, deleted: false }, whole, Date.now())) ? "added" : "different";
    });
  }

  delete(table: string): Promise<boolean> {
    return this.#inTurn(async () => {
      this.#markDeleted(table, true);
      this.#tabs.postMessage({ table, length: 0 });
      return deleteLog(table).then(Boolean, () => false);
    });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  #held(table: string): Log {
    return this.#logs.get(table) ?? noLog;
  }

  #markDeleted(table: string, deleted: boolean) {
    const log = this.#logs.get(table);
    if (!log || Boolean(log.deleted) === deleted) return;
    this.#logs.set(table, { ...log, deleted, saved: 0 });
    this.#report();
  }

  /** It fails only for a log that is not in memory, which must not pass for one that does not exist. */
  async #latest(table: string): Promise<Log> {
    const log = this.#held(table);
    if (log.deleted || isAhead(log)) return log;
    const more = await readEntries(table, log.saved).catch((error) => (log === noLog ? Promise.reject(error) : []));
    if (more.length === 0) return log;
    const grown = { entries: [...log.entries, ...more], saved: log.saved + more.length, due: log.due };
    this.#logs.set(table, grown);
    return grown;
  }

  /** Makes a log longer, unless another tab has. One that is already ahead of the database goes on in memory. */
  async #save(table: string, log: Log, entries: string[], due: number): Promise<boolean> {
    const written = log.deleted ? undefined : await writeLog(table, entries, log.saved, due).catch(() => undefined);
    if (written === false && !isAhead(log)) return false;
    this.#logs.set(table, { ...log, entries, saved: written ? entries.length : log.saved, due });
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

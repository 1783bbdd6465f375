// What a page and its engine's worker say to each other. Each order comes with a port of its own for the answers.

/** A table's log: its entries as the engine wrote them. */
export type Logs = Record<string, string[]>;

export interface CallRequest {
  method: string;
  path: string;
  query: Record<string, string>;
  headers: Record<string, string>;
  body: string;
}

export type Order =
  /** Answered by `News`, for as long as the worker lives. */
  | { kind: "start"; program: string; bytes: number }
  /** Answered by a `CallHead`, the body's parts, and null. Any message back stops the call. */
  | { kind: "call"; request: CallRequest }
  /** Frames go both ways, and null hangs up. */
  | { kind: "follow"; table: string }
  | StoreOrder;

/** Answered once, as `StoreAnswers` says. */
export type StoreOrder = { kind: "export" } | { kind: "import"; logs: Logs } | { kind: "delete"; table: string };

export interface StoreAnswers {
  /** Not `whole` if the database could not be read. */
  export: { logs: Logs; whole: boolean };
  import: Record<Imported, number>;
  delete: boolean;
}

/** What became of a log: it was new or longer, here already, played on differently here, or damaged. */
export type Imported = "added" | "present" | "different" | "damaged";

export interface CallHead {
  status: number;
  retryAfter: number;
}

export type News =
  | { kind: "loading"; bytes: number }
  | { kind: "ready" }
  | { kind: "failed"; cause: "download" | "program" }
  /** Whether some game is ahead of what the browser has stored. */
  | { kind: "unsaved"; unsaved: boolean };

// The things that a seat can confirm, and the call that each becomes. Every call here is safe to repeat.
import { api, atTable, call, Problem, type Schemas } from "../../api/client";

/** What is left of one action. */
interface Moves {
  kind: "moves";
  version: number;
  moves: string[];
  continues?: boolean;
}

export type Request =
  Moves | { kind: "undo"; version: number } | { kind: "resign"; move: string } | { kind: "chat"; text: string };

/** The version that a table has reached, with the steps since the version that a move answered. */
export interface Outcome {
  version: number;
  steps?: readonly { move?: string }[];
}

/** A seat whose table is on the screen. */
export interface OpenSeat {
  /** Takes a view that came as an answer. */
  accept(view: Schemas["View"]): void;
  /** Tries a move on the socket. With no outcome, it may or may not have been made. */
  move(request: Schemas["MoveRequest"]): Promise<Outcome | undefined>;
}

interface Sender {
  table: string;
  token: string;
  key: string;
  signal: AbortSignal;
  open?: OpenSeat;
}

/** What is still to be sent once the first move was answered. */
export function restOf({ version, moves }: Moves, { version: reached, steps = [] }: Outcome): Moves | undefined {
  // The server makes forced moves itself, and another tab may have sent some.
  const made = steps.length > 0 && steps.every((step, index) => step.move === moves[index]);
  const agreeing = steps.findIndex((step, index) => step.move !== moves[index]);
  const rest = moves.slice(made ? steps.length : Math.max(1, agreeing));
  if (rest.length === 0) return;
  return { kind: "moves", version: made ? reached : version + 1, moves: rest, continues: true };
}

/** Makes one call. `rest` is what must be sent next. */
export async function transmit(
  request: Request,
  { table, token, key, signal, open }: Sender,
): Promise<{ view?: Schemas["View"]; rest?: Request }> {
  const since = (version: number) => ({ ...atTable(table, token, { rich: true, since: version }), signal });
  const move = (body: Schemas["MoveRequest"]) =>
    call(api.POST("/api/tables/{id}/moves", { ...since(body.version), body }));
  switch (request.kind) {
    case "moves": {
      const body = { version: request.version, move: request.moves[0] ?? "", continues: request.continues };
      const live = await open?.move(body);
      if (live) return { rest: restOf(request, live) };
      // Whatever went wrong on the socket, this call says for certain what became of the move.
      const view = await move(body);
      return { view, rest: restOf(request, view) };
    }
    case "undo": {
      const body = { version: request.version, action: true };
      return { view: await call(api.POST("/api/tables/{id}/undo", { ...since(body.version), body })) };
    }
    case "resign": {
      // It holds whatever the other side does meanwhile.
      const { over, version } = await call(api.GET("/api/tables/{id}", { ...atTable(table, token), signal }));
      if (over) return {};
      return move({ version, move: request.move }).then(
        (view) => ({ view }),
        (error) => (error instanceof Problem && error.status === 409 ? { rest: request } : Promise.reject(error)),
      );
    }
    case "chat":
      await call(
        api.POST("/api/tables/{id}/chat", { ...atTable(table, token), body: { text: request.text, key }, signal }),
      );
      return {};
  }
}

/** Whether a table at this version has gone past a request, so that nothing is gained by waiting for its answer. */
export function isOvertaken(request: Request, { version, over }: Schemas["View"]): boolean {
  if (request.kind === "moves") return version >= request.version + request.moves.length;
  return request.kind === "undo" ? version > request.version : request.kind === "resign" && over;
}

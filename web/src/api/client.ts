import createClient from "openapi-fetch";
import type { components, paths } from "./schema";
import { onDevice, transport } from "./transport";

export type Schemas = components["schemas"];

export const api = createClient<paths>({
  // The engine needs only a path, but a request must have a whole address, which a file's page lacks.
  baseUrl: onDevice ? "https://engine.invalid" : "",
  fetch: (request) => transport.fetch(request),
});

/** The server's refusal. Any other failure of a call means that no answer came. */
export class Problem extends Error {
  readonly status: number;
  readonly why: Schemas["Phrase"] | undefined;
  readonly faults: Schemas["Fault"][];
  /** The number of a record's illegal move. */
  readonly move: number | undefined;
  /** The server asks for the same call again, later. */
  readonly passing: boolean;

  constructor(problem: Schemas["Problem"], passing = false) {
    super(problem.detail);
    this.status = problem.status;
    this.why = problem.why;
    this.faults = problem.faults ?? [];
    this.move = problem.move;
    this.passing = passing;
  }
}

/** Returns the body of a call's answer, or throws. */
export async function call<T>(request: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
  const { data, error, response } = await request;
  if (response.ok) return data as T;
  if (error instanceof Object && "detail" in error) {
    throw new Problem(error as Schemas["Problem"], response.headers.has("Retry-After"));
  }
  // A proxy answered for a server that is down.
  throw new Error(`HTTP ${response.status}`);
}

/** The options that address a table, as a seat or as a spectator. */
export function atTable<Query = undefined>(id: string, token?: string, query?: Query) {
  return { params: { path: { id }, query }, headers: token ? { Authorization: `Bearer ${token}` } : {} };
}

/** Makes a call that is safe to repeat until the server answers it, or `wanted` says to give up. */
export async function persist<T>(
  attempt: (signal: AbortSignal) => Promise<T>,
  wanted: (tries: number, failure: unknown) => boolean,
) {
  for (let tries = 1; ; tries++) {
    // A lost answer is soon asked for again, and a slow one gets longer each time.
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), Math.min(5000 * tries, 30_000));
    try {
      return await attempt(patience.signal).finally(() => clearTimeout(timer));
    } catch (error) {
      if ((error instanceof Problem && !error.passing) || !wanted(tries, error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, Math.min(250 * 2 ** tries, 2000)));
      if (!wanted(tries, error)) throw error;
    }
  }
}

/** Like `persist`, for a button whose person is waiting to hear. */
export const tryHard = <T>(attempt: (signal: AbortSignal) => Promise<T>) => persist(attempt, (tries) => tries < 4);

let offer: Schemas["Offer"] | undefined;

/** The server's games and limits. */
export async function loadOffer(): Promise<Schemas["Offer"]> {
  offer ??= await call(api.GET("/api/games"));
  return offer;
}

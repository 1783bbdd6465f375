import createClient from "openapi-fetch";
import type { components, paths } from "./schema";

export type Schemas = components["schemas"];

export const api = createClient<paths>();

/** The server's refusal. Any other failure of a call means that no answer came. */
export class Problem extends Error {
  readonly status: number;
  readonly why: Schemas["Phrase"] | undefined;
  readonly faults: Schemas["Fault"][];
  /** The number of a record's illegal move. */
  readonly move: number | undefined;

  constructor(problem: Schemas["Problem"]) {
    super(problem.detail);
    this.status = problem.status;
    this.why = problem.why;
    this.faults = problem.faults ?? [];
    this.move = problem.move;
  }
}

/** Returns the body of a call's answer, or throws. */
export async function call<T>(request: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
  const { data, error, response } = await request;
  if (response.ok) return data as T;
  if (error instanceof Object && "detail" in error) throw new Problem(error as Schemas["Problem"]);
  // A proxy answered for a server that is down.
  throw new Error(`HTTP ${response.status}`);
}

/** The options that address a table, as a seat or as a spectator. */
export function atTable<Query = undefined>(id: string, token?: string, query?: Query) {
  return { params: { path: { id }, query }, headers: token ? { Authorization: `Bearer ${token}` } : {} };
}

/** Makes a call that is safe to repeat until the server answers it, or `wanted` says to give up. */
export async function persist<T>(attempt: (signal: AbortSignal) => Promise<T>, wanted: (tries: number) => boolean) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt(AbortSignal.timeout(15_000));
    } catch (error) {
      if (error instanceof Problem || !wanted(tries)) throw error;
      await new Promise((resolve) => setTimeout(resolve, Math.min(250 * 2 ** tries, 2000)));
      if (!wanted(tries)) throw error;
    }
  }
}

let offer: Schemas["Offer"] | undefined;

/** The server's games and limits. */
export async function loadOffer(): Promise<Schemas["Offer"]> {
  offer ??= await call(api.GET("/api/games"));
  return offer;
}

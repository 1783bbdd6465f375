// Fetching a game's steps. A game may have any number, so the page holds only a stretch of them at a time.
import { api, atTable, call, type Schemas } from "../../api/client";
import type { Step } from "../game";
import { follow, heldSteps, type Sight, type TableView } from "./sight";

/** The steps that follow `from` moves, up to move `to`. */
export type FetchSteps = (from: number, to: number) => Promise<readonly Step[]>;

interface Query {
  as?: string;
  from?: number;
  to?: number;
  last?: number;
  every?: number;
}

export function fetchHistory(id: string, token: string | undefined, query: Query): Promise<Schemas["History"]> {
  return call(api.GET("/api/tables/{id}/history", atTable(id, token, query)));
}

/** The present view, with the latest steps. */
export async function fetchSight(id: string, token?: string): Promise<Sight> {
  for (;;) {
    const history = await fetchHistory(id, token, { last: heldSteps });
    const query = { rich: true, since: history.version };
    const view = (await call(api.GET("/api/tables/{id}", atTable(id, token, query)))) as TableView;
    const sight = follow({ opening: history.state, steps: history.steps as Step[] }, view);
    if (sight) return sight;
    // Fast bots made more moves between the two calls than one answer holds.
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
}

/** Steps from all through a finished game, as many as a chart can show. */
export async function fetchSample(id: string, moves: number): Promise<Step[]> {
  const { steps } = await fetchHistory(id, undefined, { as: "referee", every: Math.ceil(moves / heldSteps) });
  return steps as Step[];
}

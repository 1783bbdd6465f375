// Fetching a game's steps.
import { api, atTable, call } from "../../api/client";
import type { Step } from "../game";
import { extend, type Sight, type TableView } from "./sight";

export async function fetchSight(id: string, token?: string): Promise<Sight> {
  for (;;) {
    const history = await call(api.GET("/api/tables/{id}/history", atTable(id, token)));
    const query = { rich: true, since: history.version };
    const view = (await call(api.GET("/api/tables/{id}", atTable(id, token, query)))) as TableView;
    const steps = extend(history.steps as Step[], view);
    if (steps) return { view, opening: history.state, steps };
    // Fast bots made more moves between the two calls than one answer holds.
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
}

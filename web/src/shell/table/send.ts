// Calls for a seat that are safe to repeat, and answer with the rich view.
import { call, type Schemas, tryHard } from "../../api/client";
import type { Feed } from "./feed";

type Answer = Promise<{ data?: Schemas["View"]; error?: unknown; response: Response }>;

export function options<Path extends object, Query extends object>(
  feed: Feed,
  signal: AbortSignal,
  path?: Path,
  query?: Query,
) {
  const params = { path: { id: feed.id, ...(path as Path) }, query: { since: feed.view.version, ...(query as Query) } };
  return { headers: feed.at.headers, params, signal };
}

export async function send(feed: Feed, request: (signal: AbortSignal) => Answer) {
  feed.accept(await tryHard((signal) => call(request(signal))));
}

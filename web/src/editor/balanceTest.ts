// Runs a balance test on the server, and reads its lines.
import { api, call, type Schemas } from "../api/client";

export type Line = Schemas["BalanceLine"];
export type Request = Schemas["BalanceRequest"];

/** Calls `onLine` as results come. If the last has no `done`, the server or the network went. */
export async function runBalanceTest(body: Request, signal: AbortSignal, onLine: (line: Line) => void) {
  const bytes = await call(api.POST("/api/editions/balance", { body, signal, parseAs: "stream" }));
  const reader = bytes?.pipeThrough(new TextDecoderStream()).getReader();
  const next = () => reader?.read().catch(() => undefined);
  let rest = "";
  for (let chunk = await next(); chunk && !chunk.done && !signal.aborted; chunk = await next()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    const newest = lines.at(-1);
    if (newest) onLine(JSON.parse(newest) as Line);
  }
}

/** Fewer games than this can all go one way by luck, the more so when a test is stopped on seeing it. */
const fewestGames = 20;
/** An interval wider than this could hide a large advantage. 100 games give about 0.2. */
const widestInterval = 0.25;

export function conclusionOf({ wins, games }: Pick<Line, "wins" | "games">) {
  const even = wins.reduce((sum, { rate }) => sum + rate, 0) / wins.length;
  const uneven = wins.some(({ low, high }) => low > even || high < even);
  const vague = wins.some(({ low, high }) => high - low > widestInterval);
  const conclusion = games < fewestGames ? "too_few" : uneven ? "uneven" : vague ? "too_few" : "even";
  return { even, conclusion: even === 0 && games >= fewestGames ? "no_wins" : conclusion };
}

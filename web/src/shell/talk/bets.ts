import type { Remark } from "./part";

export interface Bet {
  n: number;
  seat: string;
  kind: "bet_death" | "bet_winner";
  target: string;
  outcome: "open" | "won" | "lost";
}

/** Who died in a move. */
export interface Deaths {
  n: number;
  seats: string[];
}

/** How the bets stand, given the deaths that have been shown, and the winners once the end has. */
export function settle(remarks: readonly Remark[], deaths: readonly Deaths[], winners?: readonly string[]): Bet[] {
  return remarks.flatMap(({ n, seat, kind, target = "", moves }) => {
    if (kind !== "bet_death" && kind !== "bet_winner") return [];
    const since = deaths.filter((death) => death.n > moves);
    const named = kind === "bet_death" ? (since[0]?.seats ?? (winners && [])) : winners;
    const fallen = since.some(({ seats }) => seats.includes(target));
    const outcome = named?.includes(target) ? "won" : named || fallen ? "lost" : "open";
    return [{ n, seat, kind, target, outcome }];
  });
}

import type { Schemas } from "../../api/client";
import { t } from "../i18n";
import type { Show } from "../stage/show";

export interface TurnStart {
  move: number;
  label: string;
}

/** Where each turn of a stretch begins. One that was under way at the stretch's start begins there. */
export function turnStarts({ client, setting }: Show, { from, state, steps }: Schemas["History"]): TurnStart[] {
  const starts: TurnStart[] = [];
  let previous = -1;
  for (const step of [{ n: from, state }, ...steps]) {
    const turn = client.turnOf?.(step.state);
    if (!turn || turn.number === previous) continue;
    previous = turn.number;
    const name = turn.number === 0 ? t("review.start") : t("review.turn", { number: turn.number });
    starts.push({
      move: step.n,
      label: turn.seat && turn.number > 0 ? `${name} · ${setting.seatName(turn.seat)}` : name,
    });
  }
  return starts;
}

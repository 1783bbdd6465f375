import { t } from "../i18n";
import { sentence } from "../phrases";
import { clause, movesText, type Show, say } from "../stage/show";
import type { PlanStep } from "./plan";

/** A step of a plan, with its reason and any exception to the lessons. */
export function StepText({ show, step: { moves, reason, exception } }: { show: Show; step: PlanStep }) {
  const name = movesText(show, moves);
  const why = reason ? clause(show, reason) : "";
  return (
    <>
      <p class="coach-step">
        <b>{name}</b>
        {name && why ? t("ui.colon") + why : sentence(why)}
      </p>
      {exception && <p class="coach-exception">{say(show, exception)}</p>}
    </>
  );
}

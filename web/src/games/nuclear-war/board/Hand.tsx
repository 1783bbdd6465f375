import { t } from "../../../shell/i18n";
import { Card } from "../art/Card";
import { cardsOf } from "../edition";
import type { Table } from "../shapes";
import { forecastText, isWaste } from "./advice";
import type { Beat } from "./beats";
import type { Decision } from "./useDecision";

interface Props {
  table: Table;
  hand: string[];
  decision: Decision;
  live?: Beat;
  look(card: string): void;
}

export function Hand({ table, hand, decision, live, look }: Props) {
  if (hand.length === 0) return null;
  const { edition, view } = table;
  const { choice, offered, hint } = decision;
  const sorted = cardsOf(edition).flatMap(({ id }) =>
    hand.filter((held) => held === id).map((_, copy) => ({ id, copy })),
  );
  const anyPlayable = offered.some((move) => move.card);
  // Where a card looks as if it might be played, the engine says why not. Elsewhere a tap is only a look.
  const { step } = view.state;
  const tried = offered.length > 0 && (step === "defend" ? "intercept" : step === "secret" && "place");
  const tapIdle = (id: string) => (tried ? void table.why(`${tried} ${id}`) : look(id));
  return (
    <ul class="nw-hand" aria-label={t("board.hand")} data-pointed={table.pointed.includes("hand") || undefined}>
      {sorted.map(({ id, copy }, index) => {
        const legal = offered.some((move) => move.card === id);
        const forecast = legal ? view.help?.place?.find(({ card }) => card === id) : undefined;
        const drawn = live?.kind === "draw" && live.data.card === id && sorted[index + 1]?.id !== id;
        return (
          <li key={`${id} ${copy}`} style={{ "--fan": index - (sorted.length - 1) / 2 }}>
            <button
              type="button"
              class="nw-held"
              data-card={id}
              data-legal={legal || undefined}
              data-idle={(anyPlayable && !legal) || undefined}
              data-pointed={(copy === 0 && table.pointed.includes(id)) || undefined}
              data-drawn={drawn || undefined}
              aria-pressed={legal ? choice.card === id && choice.copy === copy : undefined}
              aria-haspopup={legal || tried ? undefined : "dialog"}
              onClick={() => (legal ? decision.pickCard(id, copy) : tapIdle(id))}
            >
              <Card deck={edition} id={id} />
              {forecast && <span class="visually-hidden">{forecastText(forecast, table)}</span>}
              {forecast && (isWaste(forecast) || forecast.outcome === "fire") && (
                <span class="nw-mark" data-good={!isWaste(forecast) || undefined} aria-hidden="true">
                  {isWaste(forecast) ? "!" : "✓"}
                </span>
              )}
              {legal && copy === 0 && hint?.card === id && <span class="nw-hint">{t("board.hint")}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

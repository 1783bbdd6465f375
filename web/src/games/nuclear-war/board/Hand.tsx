import { t } from "../../../shell/i18n";
import { Card } from "../art/Card";
import { cardsOf } from "../edition";
import type { Table } from "../shapes";
import { forecastText, isWaste } from "./advice";
import type { Beat } from "./beats";
import type { Choice } from "./choice";

export function Hand({ table, hand, choice, live }: { table: Table; hand: string[]; choice: Choice; live?: Beat }) {
  if (hand.length === 0) return null;
  const { edition, view } = table;
  const sorted = cardsOf(edition).flatMap(({ id }) =>
    hand.filter((held) => held === id).map((_, copy) => ({ id, copy })),
  );
  const anyPlayable = choice.offered.some((move) => move.card);
  return (
    <ul class="nw-hand" aria-label={t("board.hand")} data-pointed={table.pointed.includes("hand") || undefined}>
      {sorted.map(({ id, copy }, index) => {
        const legal = choice.offered.some((move) => move.card === id);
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
              data-drawn={drawn || undefined}
              aria-pressed={choice.card === id && choice.copy === copy}
              onClick={() => choice.pickCard(id, copy)}
            >
              <Card deck={edition} id={id} />
              {forecast && <span class="visually-hidden">{forecastText(forecast, table)}</span>}
              {forecast && (isWaste(forecast) || forecast.outcome === "fire") && (
                <span class="nw-mark" data-good={!isWaste(forecast) || undefined} aria-hidden="true">
                  {isWaste(forecast) ? "!" : "✓"}
                </span>
              )}
              {legal && copy === 0 && choice.hinted.some((move) => move.card === id) && (
                <span class="nw-hint">{t("board.hint")}</span>
              )}
            </button>
          </li>
        );
      })}
    </ul>
  );
}

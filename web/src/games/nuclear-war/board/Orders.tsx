// The decision at hand: what the chosen move will do, and the button that makes it.

import type { Shot } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import { Card } from "../art/Card";
import { findCard } from "../edition";
import type { Table } from "../shapes";
import { captionOf, cardName, effectOf, figure, nameOf, paragraph } from "../words";
import { forecastText, isWaste, killChance, likelyPopulation, percent, tollOf } from "./advice";
import type { Choice } from "./choice";
import { type Move, readMove } from "./moves";
import type { Decision } from "./useDecision";

interface Props {
  table: Table;
  decision: Decision;
}

function Odds({ table, shot, target }: { table: Table; shot: Shot; target?: string }) {
  const { state, help } = table.view;
  const chance = killChance(help, shot, target);
  const odds = [
    t("orders.toll", { toll: tollOf(shot), mean: figure(Math.round(shot.mean)) }),
    state.sheltered ? t("orders.sheltered") : chance && t("orders.kill", { chance }),
    shot.doomsday && t("orders.doomsday", { chance: percent(shot.doomsday) }),
  ];
  return <p>{paragraph(odds)}</p>;
}

function Briefing({ table, choice }: { table: Table; choice: Choice }) {
  const { edition, view } = table;
  const { state, help } = view;
  const [target] = choice.aimedAt;
  if (state.attack && help?.aim) {
    return (
      <>
        <p class="nw-headline">{t("orders.incoming", { carrier: cardName(edition, state.attack.carrier) })}</p>
        <Odds table={table} shot={help.aim} target={state.attack.target} />
      </>
    );
  }
  const card = findCard(edition, choice.card ?? "");
  if (!card) return <p class="nw-headline">{t("news.peace")}</p>;
  const forecast = help?.place?.find((each) => each.card === card.id);
  const range = target && likelyPopulation(help, target);
  return (
    <>
      <p class="nw-headline">{card.kind === "secret" ? captionOf(card) : nameOf(card)}</p>
      {help?.aim ? (
        <Odds table={table} shot={help.aim} target={target} />
      ) : (
        <p class={forecast && "nw-detail"}>{effectOf(card, edition)}</p>
      )}
      {range && <p class="nw-detail">{t("orders.range", { seat: table.seatName(target), range })}</p>}
      {forecast && <p class={isWaste(forecast) ? "nw-warning" : undefined}>{forecastText(forecast, table)}</p>}
    </>
  );
}

function confirmLabel(table: Table, move: Move): string {
  const { state, help } = table.view;
  const seat = move.target && table.seatName(move.target);
  if (move.verb === "target") return t(`orders.${state.step}`, { seat });
  if (move.verb === "secret") return t(seat ? "orders.secret.aimed" : "orders.secret", { seat });
  if (move.verb === "intercept") return t("orders.intercept");
  // When the coach asks, the button does not ask too.
  const doubtful = !table.warns && help?.place?.find(({ card }) => card === move.card)?.warning;
  return t(doubtful ? "orders.place.anyway" : "orders.place");
}

/** A move with no card and no target. One that gives something up is asked about first. */
function Plain({ table, decision, move }: Props & { move: Move }) {
  const { verb } = move;
  const alone = decision.offered.length === 1;
  const label = t(`orders.${verb}`);
  const act = async () => {
    const costly = verb === "hold" || (verb === "pass" && !alone);
    if (!costly || (await table.confirm(t(`orders.${verb}.sure`), label, move.text))) await table.play(move.text);
  };
  return (
    <button type="button" class="nw-button" data-move={verb} data-main={alone || undefined} onClick={act}>
      {label}
      {decision.hint?.text === move.text && <span class="nw-hint">{t("board.hint")}</span>}
    </button>
  );
}

export function Orders({ table, decision }: Props) {
  const { choice, offered } = decision;
  const [move] = choice.moves.map(readMove);
  const plain = offered.filter(({ card, target }) => !card && !target);
  return (
    <div class="nw-scene nw-orders">
      {choice.card && (
        <div class="nw-shown">
          <Card deck={table.edition} id={choice.card} />
        </div>
      )}
      <div class="nw-slip">
        <div id="nw-briefing">
          <Briefing table={table} choice={choice} />
        </div>
        <div class="nw-buttons">
          {move && (
            <button
              type="button"
              class="nw-button"
              data-main
              data-confirm
              aria-describedby="nw-briefing"
              onClick={() => table.play(move.text)}
            >
              {confirmLabel(table, move)}
            </button>
          )}
          {!move && choice.targets.length > 0 && <span class="nw-aim-first">{t("orders.choose_target")}</span>}
          {plain.map((each) => (
            <Plain key={each.text} table={table} decision={decision} move={each} />
          ))}
        </div>
      </div>
    </div>
  );
}

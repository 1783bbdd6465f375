// The decision at hand: what the chosen move will do, and the button that makes it.
import { t } from "../../../shell/i18n";
import { Card } from "../art/Card";
import { findCard } from "../edition";
import type { Shot, Table } from "../shapes";
import { captionOf, cardName, effectOf, figure, nameOf, paragraph } from "../words";
import { forecastText, isWaste, killChance, percent, populationRange, tollOf } from "./advice";
import type { Choice } from "./choice";
import type { Move } from "./moves";

interface Props {
  table: Table;
  choice: Choice;
}

/** Until a card is picked to be laid, the news stays up. */
export const hasOrders = ({ card, offered }: Choice) =>
  card !== undefined || offered.some((move) => move.verb !== "place");

function Odds({ shot, target }: { shot: Shot; target?: string }) {
  const chance = killChance(shot, target);
  const odds = [
    t("orders.toll", { toll: tollOf(shot), mean: figure(Math.round(shot.mean)) }),
    chance && t("orders.kill", { chance }),
    shot.doomsday && t("orders.doomsday", { chance: percent(shot.doomsday) }),
  ];
  return <p>{paragraph(odds)}</p>;
}

function Briefing({ table, choice }: Props) {
  const { edition, view } = table;
  const { state, help } = view;
  const deciding = choice.offered.length > 0;
  if (deciding && state.attack && help?.aim) {
    return (
      <>
        <p class="nw-headline">{t("orders.incoming", { carrier: cardName(edition, state.attack.carrier) })}</p>
        <Odds shot={help.aim} target={state.attack.target} />
      </>
    );
  }
  const card = findCard(edition, choice.card ?? state.in_play ?? "");
  if (!card) return <p class="nw-headline">{t("news.peace")}</p>;
  const forecast = deciding ? help?.place?.find((each) => each.card === card.id) : undefined;
  const range = choice.target && populationRange(help, choice.target);
  return (
    <>
      <p class="nw-headline">{card.kind === "secret" ? captionOf(card) : nameOf(card)}</p>
      {deciding && help?.aim && !choice.card ? (
        <Odds shot={help.aim} target={choice.target} />
      ) : (
        <p class={forecast && "nw-detail"}>{effectOf(card, edition)}</p>
      )}
      {range && <p class="nw-detail">{t("orders.range", { seat: table.seatName(choice.target ?? ""), range })}</p>}
      {forecast && <p class={isWaste(forecast) ? "nw-warning" : undefined}>{forecastText(forecast, table)}</p>}
    </>
  );
}

function confirmLabel({ table, choice }: Props, move: Move): string {
  const { state, help } = table.view;
  const seat = move.target && table.seatName(move.target);
  if (move.verb === "target") return t(`orders.${state.step}`, { seat });
  if (move.verb === "secret") return t(seat ? "orders.secret.aimed" : "orders.secret", { seat });
  if (move.verb === "intercept") return t("orders.intercept");
  return t(help?.place?.find(({ card }) => card === choice.card)?.warning ? "orders.place.anyway" : "orders.place");
}

/** A move with no card and no target. One that gives something up is asked about first. */
function Plain({ table, choice, move }: Props & { move: Move }) {
  const { verb } = move;
  const alone = choice.offered.length === 1;
  const label = t(`orders.${verb}`);
  const act = async () => {
    const costly = verb === "hold" || (verb === "pass" && !alone);
    if (!costly || (await table.confirm(t(`orders.${verb}.sure`), label))) await table.play(move.text);
  };
  return (
    <button type="button" class="nw-button" data-move={verb} data-main={alone || undefined} onClick={act}>
      {label}
      {choice.hinted.some(({ text }) => text === move.text) && <span class="nw-hint">{t("board.hint")}</span>}
    </button>
  );
}

export function Orders({ table, choice }: Props) {
  const { move, targets } = choice;
  const shown = choice.card ?? table.view.state.in_play;
  const plain = choice.offered.filter(({ card, target }) => !card && !target);
  return (
    <div class="nw-scene nw-orders">
      {shown && (
        <div class="nw-shown">
          <Card deck={table.edition} id={shown} />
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
              {confirmLabel({ table, choice }, move)}
            </button>
          )}
          {!move && targets.length > 0 && <span class="nw-aim-first">{t("orders.choose_target")}</span>}
          {plain.map((each) => (
            <Plain key={each.text} table={table} choice={choice} move={each} />
          ))}
        </div>
      </div>
    </div>
  );
}

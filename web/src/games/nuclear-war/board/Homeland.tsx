import type { PlayerView, State } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import { Card } from "../art/Card";
import { Emblem } from "../art/Emblem";
import { Crosshair, Skull } from "../art/scenery";
import { findCard } from "../edition";
import type { Table } from "../shapes";
import { figure } from "../words";
import { forecastText, whenText } from "./advice";
import type { Beat } from "./beats";
import { Change } from "./Change";
import { epitaph, PopulationCards } from "./Dossier";
import { useKept } from "./kept";
import { standing } from "./Rivals";
import type { Decision } from "./useDecision";

interface Props {
  table: Table;
  state: State;
  seat: string;
  me: PlayerView;
  live?: Beat;
  decision: Decision;
  inspect(seat: string): void;
}

function Launcher({ table, me }: Props) {
  const card = me.carrier ? findCard(table.edition, me.carrier) : undefined;
  return (
    <div class="nw-place" data-pointed={table.pointed.includes("carrier") || undefined}>
      <span class="nw-when">{t("board.carrier")}</span>
      <div class="nw-slot">{card ? <Card deck={table.edition} id={card.id} /> : <span>{t("board.empty")}</span>}</div>
      {card?.kind === "carrier" && (
        <span class="nw-outcome">
          {card.bomber ? t("board.load", { load: me.load, capacity: card.capacity }) : t("board.waiting")}
        </span>
      )}
    </div>
  );
}

function Queue({ table, state, me, live, seat }: Props) {
  const forecasts = useKept(table.view.help?.queue, [
    seat,
    me.queue,
    me.carrier,
    me.load,
    state.war,
    state.turn === seat,
  ]);
  const moving = live?.kind === "place" && live.data.seat === seat;
  return (
    <ol class="nw-queue" aria-label={t("board.queue")} data-pointed={table.pointed.includes("queue") || undefined}>
      {[0, 1].map((place) => {
        const id = me.queue?.[place];
        const forecast = forecasts?.[place];
        return (
          <li key={place} class="nw-place">
            <span class="nw-when">{forecast ? whenText(forecast) : t("board.queued", { place: place + 1 })}</span>
            <div class="nw-slot" data-moving={(moving && id) || undefined}>
              {id ? <Card deck={table.edition} id={id} /> : <span>{t("board.empty")}</span>}
            </div>
            {forecast && (
              <>
                <span class="nw-outcome" data-outcome={forecast.outcome} aria-hidden="true">
                  {t(`outcome.${forecast.outcome}`)}
                </span>
                <span class="visually-hidden">{forecastText(forecast, table)}</span>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** The viewer's own country: its people, its face-up carrier and its queue. */
export function Homeland(props: Props) {
  const { table, state, seat, me, live, decision, inspect } = props;
  if (!me.alive) {
    return (
      <section class="nw-homeland nw-ruin" aria-label={t("board.homeland")}>
        <Skull />
        <p>{decision.firing > 0 ? t("planner.firing", { number: decision.firing }) : epitaph(table, seat, me)}</p>
        {decision.firing > 0 && (
          <button type="button" class="nw-button" data-stops onClick={decision.pause}>
            {t("planner.stop")}
          </button>
        )}
        <Change live={live} seat={seat} />
      </section>
    );
  }
  const note = standing(state, seat, me, table.view.winners);
  return (
    <section class="nw-homeland" aria-label={t("board.homeland")}>
      <button
        type="button"
        class="nw-nation"
        aria-haspopup="dialog"
        data-pointed={table.pointed.includes("population") || undefined}
        onClick={() => inspect(seat)}
      >
        <span class="nw-arms">
          <Emblem seat={seat} />
          {state.attack?.target === seat && <Crosshair />}
        </span>
        <span class="nw-name">{table.seatName(seat)}</span>
        <span class="nw-balance">
          <span class="visually-hidden">{t("board.population")} </span>
          {figure(me.population ?? 0)}
        </span>
        <PopulationCards player={me} />
        {note && <span class="nw-tag">{note}</span>}
        {table.talk?.marks(seat)}
        <Change live={live} seat={seat} />
      </button>
      <Launcher {...props} />
      <Queue {...props} />
    </section>
  );
}

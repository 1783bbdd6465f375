import type { PlayerView, State } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import { Card, CardBack } from "../art/Card";
import { Emblem } from "../art/Emblem";
import { Crosshair, Skull } from "../art/scenery";
import { playerAt, seatIndex, type Table } from "../shapes";
import { cardName, figure, signed } from "../words";
import type { Beat } from "./beats";
import { Change } from "./Change";
import { useLikely } from "./likely";
import type { Decision } from "./useDecision";

interface Props {
  table: Table;
  state: State;
  decision: Decision;
  live?: Beat;
  inspect(seat: string): void;
}

/** The one thing most worth knowing about a country just now, if there is any. */
export function standing(state: State, seat: string, player: PlayerView, winners: string[]): string | undefined {
  if (winners.includes(seat) && state.phase === "over") return t("board.winner");
  if (state.retaliations?.includes(seat)) return t("board.retaliating");
  if (!player.alive) return t("board.dead");
  return player.lost_turns > 0 ? t("board.lost_turns", { count: player.lost_turns }) : undefined;
}

/** A country's people: known, or likely, or else only how they have changed. */
function Balance({ player, likely }: { player: PlayerView; likely?: number }) {
  const change = signed(player.gained - player.lost);
  const estimated = player.population === null && likely !== undefined;
  const label = estimated ? "board.likely" : likely === undefined ? "board.net" : "board.population";
  return (
    <>
      <span class="nw-balance">
        <small>{t(label)} </small>
        {likely === undefined ? change : figure(likely)}
      </span>
      <span class="nw-ledger">{estimated && `${t("board.net")} ${change}`}</span>
    </>
  );
}

function Rival(props: Props & { seat: string; player: PlayerView; likely?: number }) {
  const { table, state, decision, live, inspect, seat, player, likely } = props;
  const { choice, hint } = decision;
  const aimable = choice.targets.includes(seat);
  const chosen = choice.aimedAt.includes(seat);
  const aimed = chosen || state.attack?.target === seat;
  const acting = !table.view.over && state.phase !== "over" && state.phase !== "setup" && state.actor === seat;
  const note = standing(state, seat, player, table.view.winners);
  // A hint about one secret says nothing of where to aim another.
  const hinted = aimable && hint?.target === seat && (!hint.card || hint.card === choice.card);
  return (
    <button
      type="button"
      class="nw-rival"
      data-seat={seat}
      data-legal={aimable || undefined}
      data-keep-clear={hinted || undefined}
      data-acting={acting || undefined}
      data-dead={!player.alive || undefined}
      data-pointed={table.pointed.includes(seat) || undefined}
      aria-pressed={aimable ? chosen : undefined}
      aria-haspopup={aimable ? undefined : "dialog"}
      onClick={() => (aimable ? decision.pickTarget(seat) : inspect(seat))}
    >
      <span class="nw-arms">
        {player.alive ? <Emblem seat={seat} /> : <Skull />}
        {aimed && <Crosshair />}
      </span>
      <span class="nw-name">{table.seatName(seat)}</span>
      <Balance player={player} likely={likely} />
      <span class="nw-rival-cards" aria-hidden="true">
        {player.carrier && (
          <span class="nw-pad">
            <Card deck={table.edition} id={player.carrier} />
            {player.load > 0 && <span class="nw-load">{player.load}</span>}
          </span>
        )}
        {player.queue_size > 0 && <CardBack />}
        {player.queue_size > 1 && <CardBack />}
      </span>
      {player.carrier && (
        <span class="visually-hidden">
          {t(player.load ? "board.carrier_loaded" : "board.carrier_up", {
            carrier: cardName(table.edition, player.carrier),
            load: player.load,
          })}
        </span>
      )}
      {acting && <span class="visually-hidden">{t("board.acting")}</span>}
      {note && <span class="nw-tag">{note}</span>}
      {hinted && <span class="nw-hint">{t("board.hint")}</span>}
      {table.talk?.marks(seat)}
      <Change live={live} seat={seat} />
    </button>
  );
}

/** Everyone but the viewer, clockwise from the viewer's left. */
export function Rivals(props: Props) {
  const { seats, seat } = props.table;
  const likely = useLikely(props.table, props.state);
  const own = seat ? seats.indexOf(seat) : -1;
  const others = [...seats.slice(own + 1), ...seats.slice(0, Math.max(own, 0))];
  return (
    <section class="nw-rivals" data-count={others.length} aria-label={t("board.rivals")}>
      {others.map((other) => {
        const player = playerAt(props.state, other);
        return (
          player && <Rival key={other} {...props} seat={other} player={player} likely={likely[seatIndex(other)]} />
        );
      })}
      {props.table.talk?.speech()}
    </section>
  );
}

import type { PlayerView } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import { widthOf } from "../../../shell/screen/cast";
import { Emblem } from "../art/Emblem";
import { Crosshair, Skull } from "../art/scenery";
import { Change } from "../board/Change";
import { useLikely } from "../board/likely";
import { cardName, figure, signed } from "../words";
import type { Scene, Staged } from "./scene";
import { Gossip } from "./Talk";

interface Props {
  table: Staged;
  scene: Scene;
}

/** The one thing most worth knowing about a country's forces just now. */
function noteOf({ table, scene }: Props, seat: string, player: PlayerView): string {
  if (scene.chain.some((link) => link.seat === seat && link.status !== "done")) return t("board.retaliating");
  if (scene.isDead(seat)) return "";
  if (player.lost_turns > 0) return t("board.lost_turns", { count: player.lost_turns });
  return player.carrier ? t("tv.ready", { carrier: cardName(table.edition, player.carrier) }) : "";
}

/** A country's people: known, or likely, or else only how they have changed. */
function People({ player, likely }: { player: PlayerView; likely?: number }) {
  const label = likely === undefined ? "board.net" : player.population === null && "board.likely";
  return (
    <p class="nwtv-people">
      {label && <small>{t(label)} </small>}
      {likely === undefined ? signed(player.gained - player.lost) : figure(likely)}
    </p>
  );
}

export function Countries({ table, scene }: Props) {
  const { state, live, actor } = scene;
  const likely = useLikely(table, state);
  const most = Math.max(1, ...likely.map((people) => people ?? 0));
  const leads = state.phase === "play" && likely.filter((people) => people === most).length === 1;
  return (
    <ul class="plain-list nwtv-countries" aria-label={t("tv.countries")}>
      {table.seats.map((seat, index) => {
        const player = state.players[index];
        if (!player) return null;
        const dead = scene.isDead(seat);
        const acting = actor === seat && state.phase !== "setup";
        return (
          <li key={seat} data-seat={seat} data-dead={dead || undefined} data-acting={acting || undefined}>
            <div class="nwtv-arms">
              {dead ? <Skull /> : <Emblem seat={seat} />}
              {state.attack?.target === seat && <Crosshair />}
            </div>
            <Gossip table={table} seat={seat} turns={state.turns} />
            <div class="nwtv-plate">
              <div class="nwtv-tags">
                {table.isBot(seat) && <span class="tv-badge">{t("seat.bot")}</span>}
                {leads && likely[index] === most && <span class="tv-badge nwtv-leader">{t("tv.leads")}</span>}
              </div>
              <strong class="nwtv-name" data-short={widthOf(table.seatName(seat)) <= 9 || undefined}>
                {table.seatName(seat)}
              </strong>
              {dead ? (
                <p class="nwtv-people">
                  <Emblem seat={seat} /> {t("board.dead")}
                </p>
              ) : (
                <People player={player} likely={likely[index]} />
              )}
              <span class="nwtv-bar" style={{ "--share": dead ? 0 : (likely[index] ?? 0) / most }} />
              <p class="nwtv-note">{noteOf({ table, scene }, seat, player)}</p>
              {acting && <span class="visually-hidden">{t("board.acting")}</span>}
            </div>
            {live?.kind !== "draw" && <Change live={live} seat={seat} />}
          </li>
        );
      })}
    </ul>
  );
}

import type { PlayerView } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import { Card, PopulationCard } from "../art/Card";
import { Emblem } from "../art/Emblem";
import { eventText } from "../log";
import { playerAt, type Table } from "../shapes";
import { countryName, figure, signed } from "../words";
import { likelyPopulation, populationRange } from "./advice";

export function PopulationCards({ player }: { player: PlayerView }) {
  return (
    <span class="nw-census">
      {player.population_cards?.map(({ value, copies }) => (
        <span key={value} class="nw-stack" data-several={copies > 1 || undefined}>
          <PopulationCard value={value} />
          <span>×{copies}</span>
        </span>
      ))}
    </span>
  );
}

/** How a country died, in a sentence. */
export function epitaph(table: Table, seat: string, { death }: PlayerView): string {
  if (!death) return t("board.dead");
  return eventText({ kind: "death", data: { seat, other: death.by, card: death.card, cause: death.cause } }, table);
}

function Cards({ table, title, ids }: { table: Table; title: string; ids: string[] | null }) {
  if (!ids?.length) return null;
  return (
    <>
      <h3>{title}</h3>
      <div class="nw-spread">
        {ids.map((id, i) => (
          <Card key={`${id} ${i}`} deck={table.edition} id={id} />
        ))}
      </div>
    </>
  );
}

/** All that the viewer may know of one country. */
export function Dossier({ table, seat, close }: { table: Table; seat: string; close(): void }) {
  const player = playerAt(table.view.state, seat);
  if (!player) return null;
  const facts = {
    population: player.population === null ? likelyPopulation(table.view.help, seat) : figure(player.population),
    bounds: player.population === null ? populationRange(table.view.help, seat) : undefined,
    dealt: player.dealt || undefined,
    gained: signed(player.gained),
    lost: signed(-player.lost),
    hand: player.hand_size,
    queue: player.queue_size,
    load: player.load ? `${player.load} Mt` : undefined,
    lost_turns: player.lost_turns || undefined,
  };
  return (
    <div class="nw-sheet">
      {table.talk?.sheet(seat, close)}
      <p class="nw-country">
        <Emblem seat={seat} />
        {table.seatName(seat) === countryName(seat) ? t("dossier.title") : countryName(seat)}
      </p>
      {!player.alive && <p>{epitaph(table, seat, player)}</p>}
      <dl class="nw-facts">
        {Object.entries(facts).map(
          ([fact, value]) =>
            value !== undefined && (
              <div key={fact}>
                <dt>{t(`dossier.${fact}`)}</dt>
                <dd>{value}</dd>
              </div>
            ),
        )}
      </dl>
      <PopulationCards player={player} />
      <Cards table={table} title={t("board.carrier")} ids={player.carrier ? [player.carrier] : null} />
      <Cards table={table} title={t("board.queue")} ids={player.queue} />
      <Cards table={table} title={t("board.hand")} ids={player.hand} />
    </div>
  );
}

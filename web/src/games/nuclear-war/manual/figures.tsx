import type { Edition } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import { Card, PopulationCard } from "../art/Card";
import { cardsOf } from "../edition";
// The diagrams show the same cards whichever edition is being played.
import { edition as examples } from "../tutorial/edition";
import { effectOf } from "../words";

function Row({ ids, labels, caption, sign }: { ids: string[]; labels?: string[]; caption: string; sign: string }) {
  return (
    <figure class="nw-figure">
      <div class="nw-row">
        {ids.map((id, i) => (
          <div key={`${id} ${i}`} data-sign={i > 0 ? sign : undefined}>
            <Card deck={examples} id={id} />
            {labels && t(`manual.N4.${labels[i]}`)}
          </div>
        ))}
      </div>
      <figcaption>{t(caption)}</figcaption>
    </figure>
  );
}

export const Strategies = () => (
  <div class="nw-figures">
    <Row ids={["atlas", "w20"]} sign="+" caption="manual.N3.war" />
    <Row ids={["prop10", "prop5"]} sign="+" caption="manual.N3.cold" />
  </div>
);

export const Turn = () => (
  <Row
    ids={["atlas", "w20", "polaris", "w10"]}
    labels={["up", "now", "next", "laid"]}
    sign="←"
    caption="manual.N4.figure"
  />
);

export const Salvo = () => <Row ids={["b70", "w20", "w20", "w10"]} sign="+" caption="manual.N7.figure" />;

export function Deal({ edition }: { edition: Edition }) {
  const deals = edition.deal.map((cards, i) => ({ players: i + 2, cards }));
  return (
    <table>
      <tbody>
        {(["players", "cards"] as const).map((row) => (
          <tr key={row}>
            <th scope="row">{t(`manual.N1.${row}`)}</th>
            {deals.map((deal) => (
              <td key={deal.players}>{deal[row]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Gallery({ edition }: { edition: Edition }) {
  const cards = cardsOf(edition);
  return (
    <>
      <div class="nw-gallery">
        {[...cards.filter(({ kind }) => kind !== "secret"), ...cards.filter(({ kind }) => kind === "secret")].map(
          (card) => (
            <div key={card.id}>
              <Card deck={edition} id={card.id} />
              <strong>{t("manual.copies", { count: card.copies })}</strong> {effectOf(card, edition)}
            </div>
          ),
        )}
      </div>
      <div class="nw-row">
        {edition.population.map(({ value, copies }) => (
          <div key={value}>
            <PopulationCard value={value} />
            {t("manual.copies", { count: copies })}
          </div>
        ))}
      </div>
    </>
  );
}

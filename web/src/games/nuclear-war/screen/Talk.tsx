// Table talk on the big screen: what a country says, what is said of it, and what the dead print.
import { t } from "../../../shell/i18n";
import type { Headline, Line } from "../../../shell/talk";
import { Card } from "../art/Card";
import { Emblem } from "../art/Emblem";
import type { Beat } from "../board/beats";
import { cardName } from "../words";
import type { Staged } from "./scene";

/** For how many rounds shown cards are mentioned. After that they have probably been played. */
const shownFor = 2;

function Bubble({ table, line }: { table: Staged; line: Line }) {
  const { kind, seat, target, bot, speaker, text } = line;
  return (
    <div class="nwtv-bubble" data-kind={kind}>
      <p class="nwtv-speaker">
        <Emblem seat={seat} />
        <span>{bot ? speaker : t(`tv.says.${kind}`)}</span>
        {target && !bot && (
          <>
            <Emblem seat={target} />
            <span class="visually-hidden">{table.seatName(target)}</span>
          </>
        )}
      </p>
      <p>
        {bot && <span class="tv-badge">{t("seat.bot")}</span>} {text}
      </p>
    </div>
  );
}

/** Stands over a country. */
export function Gossip({ table, seat, turns }: { table: Staged; seat: string; turns: number }) {
  const talk = table.tableTalk;
  if (!talk) return null;
  const line = talk.saying.value.find((each) => each.seat === seat && each.kind !== "show");
  if (line) return <Bubble key={line.key} table={table} line={line} />;
  const shown = talk.shown.value[seat]?.findLast(({ turn }) => turns - turn < shownFor * table.seats.length);
  const [card, ...others] = shown?.cards ?? [];
  // A bet that follows a death replaces the one before it.
  const bets = talk.bets.value.filter(
    (bet, _, all) =>
      bet.outcome === "open" && all.findLast((it) => it.seat === bet.seat && it.kind === bet.kind) === bet,
  );
  return (
    <ul class="plain-list nwtv-gossip">
      {(["bet_death", "bet_winner"] as const).map((kind) => {
        const backers = bets.filter((bet) => bet.kind === kind && bet.target === seat);
        return (
          backers.length > 0 && (
            <li key={kind} data-kind={kind}>
              {t(`tv.${kind}`)}{" "}
              {backers.map((bet) => (
                <span key={bet.seat} role="img" aria-label={table.seatName(bet.seat)}>
                  <Emblem seat={bet.seat} />
                </span>
              ))}
            </li>
          )
        );
      })}
      {card && (
        <li data-kind="show">
          {t("tv.showed", { card: cardName(table.edition, card) })}
          {others.length > 0 && ` +${others.length}`}
        </li>
      )}
    </ul>
  );
}

/** The cards that somebody is holding up just now. */
export function Deterrent({ table }: { table: Staged }) {
  const line = table.tableTalk?.saying.value.findLast(({ kind }) => kind === "show");
  const cards = line && table.tableTalk?.shown.value[line.seat]?.at(-1)?.cards;
  if (!line || !cards) return null;
  return (
    <div key={line.key} class="nwtv-deterrent">
      <p>
        <Emblem seat={line.seat} />
        {t("tv.shows", { seat: table.seatName(line.seat) })}
      </p>
      {cards.map((card, index) => (
        <Card key={index} deck={table.edition} id={card} theirs />
      ))}
    </div>
  );
}

export const isAbout = ({ about, kind }: Headline, news?: Beat) =>
  news?.kind === kind && news.key.startsWith(`${about}.`);

/** The headline that one of the dead has just chosen, if the news has moved on from it. */
export function StopPress({ table, news }: { table: Staged; news?: Beat }) {
  const headline = table.tableTalk?.headline.value;
  if (!headline || isAbout(headline, news)) return null;
  return (
    <p key={headline.text} class="nwtv-stop-press">
      <span>{t("talk.editor", { name: table.seatName(headline.seat) })}</span>
      <strong>{table.withShortNames(headline.text)}</strong>
    </p>
  );
}

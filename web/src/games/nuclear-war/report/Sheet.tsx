import { t } from "../../../shell/i18n";
import { sentence } from "../../../shell/phrases";
import { ChanceChart, pinLetter } from "../../../shell/report/ChanceChart";
import { Passage, Section } from "../../../shell/report/Passage";
import type { Played } from "../../../shell/report/reporter";
import { paragraph, percent, wordings } from "../../../shell/report/wording";
import { Emblem } from "../art/Emblem";
import { GOLD, INK, RED } from "../art/inks";
import { Mushroom, Sky, Skyline } from "../art/motifs";
import { Poster } from "../art/Poster";
import { lookOf, PICTURES } from "../art/pictures";
import { type CardFacts, findCard } from "../edition";
import { type Names, type NuclearWar, playerAt } from "../shapes";
import { captionOf, cardName, figure, people } from "../words";
import { type Chronicle, chronicleOf, total } from "./chronicle";
import { type Item, lead, obituary, stories, turningPoints, weather } from "./stories";

function Photo({ card }: { card?: CardFacts }) {
  if (!card) return null;
  const Drawing = PICTURES[lookOf(card)];
  return (
    <svg class="nwr-photo" viewBox="0 0 100 80" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Drawing />
    </svg>
  );
}

function EmptyWorld() {
  return (
    <svg viewBox="0 0 160 90" aria-hidden="true">
      <Sky ground={INK} rays={RED} x={80} y={50} />
      <Mushroom x={26} y={84} scale={0.6} shade={RED} />
      <Mushroom x={136} y={84} scale={0.7} shade={RED} />
      <Mushroom x={80} y={86} scale={1.25} shade={GOLD} />
      <Skyline x={-10} y={90} ink={RED} />
      <Skyline x={80} y={90} ink={RED} />
    </svg>
  );
}

function Census({ chronicle: { start, end, deeds }, setting }: { chronicle: Chronicle; setting: Names }) {
  const shown = (millions?: number | null) => (millions ? figure(millions) : "—");
  return (
    <table class="nwr-census">
      <thead>
        <tr>
          {["country", "before", "after", "lost", "killed"].map((column) => (
            <th key={column}>{t(`report.census.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {setting.seats.map((seat) => (
          <tr key={seat}>
            <th>
              <Emblem seat={seat} /> {setting.seatName(seat)}
            </th>
            <td>{shown(playerAt(start, seat)?.population)}</td>
            <td>{shown(playerAt(end, seat)?.population)}</td>
            <td>
              {shown(
                total(
                  deeds.filter(({ other }) => other === seat),
                  "dead",
                ),
              )}
            </td>
            <td>
              {shown(
                total(
                  deeds.filter((deed) => deed.seat === seat && deed.other !== seat),
                  "dead",
                ),
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Sheet({ played }: { played: Played<NuclearWar> }) {
  const { setting, seed, chance, winners } = played;
  const { edition, seats, seatName } = setting;
  const chronicle = chronicleOf(played);
  const { deaths, days } = chronicle;
  const say = wordings("report.", seed);
  const cardOf = (id = "") => findCard(edition, id);
  function word({ key, seat, other, card, carrier, amount = 0, left = 0, was = 0, now = 0, ...rest }: Item, form = "") {
    const facts = cardOf(card);
    const names = { seat: seat && seatName(seat), other: other && seatName(other) };
    const cards = { card: card && cardName(edition, card), carrier: carrier && cardName(edition, carrier) };
    const figures = { people: people(amount), left: people(left), was: percent(was), now: percent(now) };
    return say(form + key, { ...rest, ...names, ...cards, ...figures, caption: facts && captionOf(facts) });
  }
  const prose = (items: Item[], form = "") => paragraph(items.map((item) => word(item, form)));
  const { headline, body } = lead(chronicle, winners[0]);
  const quietEnd = cardOf(headline.card)?.kind !== "warhead";
  const followed = winners[0] ?? deaths.at(-1)?.seat ?? seats[0] ?? "";
  const points = turningPoints(chronicle, (move) => chance(followed, move));
  const weeks = days.filter(({ day }) => day % Math.ceil(days.length / 5) === 1 % Math.ceil(days.length / 5));
  const advertised = edition.carriers?.[seed % edition.carriers.length]?.id;
  return (
    <>
      <Section id="head" look="nwr-head nwr-wide">
        <div class="nwr-masthead">
          <Passage id="masthead" as="h2" text={t("report.masthead")} />
          <p class="nwr-dateline">
            <span>{t("report.day", { day: days.at(-1)?.day ?? 1 })}</span>
            <b>{t("report.final")}</b>
            <span>{say("price")}</span>
          </p>
        </div>
        <Passage id="title" as="h1" text={sentence(word(headline, "title."))} />
        <Passage id="deck" look="nwr-deck" text={prose([headline], "deck.")} />
        <div class="nwr-lead">
          <figure>
            {!winners[0] ? <EmptyWorld /> : quietEnd ? <Photo card={cardOf(headline.card)} /> : <Poster />}
            <Passage
              id="caption"
              look="nwr-caption"
              text={word({ key: `caption.${!winners[0] ? "empty" : quietEnd ? "file" : "won"}`, seat: followed })}
            />
          </figure>
          <Passage id="lead" text={prose(body)} />
        </div>
      </Section>
      {stories(chronicle, seats, (card) => cardOf(card)?.kind === "warhead").map((story) => (
        <Section key={story.key} id={story.key} look="nwr-story">
          <Passage id={`${story.key}.heading`} as="h2" text={sentence(word(story, "heading."))} />
          <div>
            <Photo card={cardOf(story.card)} />
            <Passage id={story.key} text={prose([story], "story.")} />
          </div>
        </Section>
      ))}
      {deaths.length > 0 && (
        <Section id="obituaries">
          <Passage id="obituaries.heading" as="h2" look="nwr-rubric" text={t("report.obituaries")} />
          {deaths.map((death) => (
            <div key={death.seat} class="nwr-obituary">
              <Emblem seat={death.seat} />
              <Passage id={`obituary.${death.seat}`} text={prose([obituary(death)])} />
            </div>
          ))}
        </Section>
      )}
      <Section id="market">
        <Passage id="market.heading" as="h2" look="nwr-rubric" text={t("report.market")} />
        <ChanceChart
          lines={[followed, ...seats.filter((seat) => seat !== followed)].map((seat) => ({
            label: seatName(seat),
            colour: `var(--nwr-${seat})`,
            chance: (move) => chance(seat, move),
          }))}
          first={chronicle.began}
          last={played.steps.length}
          stretches={weeks.map(({ day, from }) => ({ move: from, label: t("report.from_day", { day }) }))}
          pins={points.map(({ move }) => move)}
        />
        {points.map(({ move, news, price }, index) => (
          <div key={move} class="report-point">
            <span class="report-pin">{pinLetter(index)}</span>
            <Passage id={`point${move}`} text={prose([news, { ...price, seat: followed }])} />
          </div>
        ))}
      </Section>
      <Section id="census">
        <Passage id="census.heading" as="h2" look="nwr-rubric" text={t("report.census")} />
        <Census chronicle={chronicle} setting={setting} />
      </Section>
      <Section id="small" look="nwr-wide">
        <div class="nwr-boxes">
          <div>
            <Passage id="weather.heading" as="h3" text={t("report.weather")} />
            <Passage id="weather" text={prose([weather(chronicle)])} />
          </div>
          <div>
            <Photo card={cardOf(advertised)} />
            <Passage id="advert" text={say("advert")} />
          </div>
        </div>
      </Section>
    </>
  );
}

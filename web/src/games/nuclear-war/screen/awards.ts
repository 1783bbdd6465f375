// The prizes after a game, from its public events.
import { t } from "../../../shell/i18n";
import type { Award, ScreenPart } from "../../../shell/screen/part";
import { findCard } from "../edition";
import { chronicleOf, type Deed, total } from "../report/chronicle";
import type { NuclearWar } from "../shapes";
import { people } from "../words";

export const awards: ScreenPart<NuclearWar>["awards"] = (played, { seats, edition }) => {
  const { deeds, deaths, wasted } = chronicleOf(played);
  const strikes = deeds.filter(({ kind }) => kind === "strike");
  const by = (seat: string, some: Deed[]) => some.filter((deed) => deed.seat === seat);
  const at = (seat: string, some: Deed[]) => some.filter((deed) => deed.other === seat);
  const megatons = ({ card }: Deed) => {
    const warhead = findCard(edition, card);
    return warhead?.kind === "warhead" ? warhead.megatons : 0;
  };
  const duds = played.steps
    .filter(({ events }) => !events.some(({ kind }) => kind === "doomsday"))
    .flatMap(({ events }) => events.flatMap(({ kind, data }) => (kind === "roll" && !data.amount ? data.seat : [])));
  const stopped = strikes.filter(({ stoppedBy }) => stoppedBy);
  const lastWords = strikes.filter(({ retaliation }) => retaliation);
  const broadcasts = deeds.filter(({ kind }) => kind === "propaganda");

  // Each goes to the seat that measures most, from `least` up.
  const prizes: [name: string, least: number, measure: (seat: string) => number][] = [
    ["doomsday", 1, (seat) => deaths.filter(({ cause, other }) => cause === "doomsday" && other === seat).length],
    ["kills", 1, (seat) => total(by(seat, strikes), "dead")],
    ["own_goal", 1, (seat) => deaths.filter((death) => death.cause === "own_secret" && death.seat === seat).length],
    ["interception", 1, (seat) => Math.max(0, ...at(seat, stopped).map(megatons))],
    ["duds", 1, (seat) => duds.filter((thrower) => thrower === seat).length],
    ["last_word", 1, (seat) => total(by(seat, lastWords), "dead")],
    ["target", 2, (seat) => at(seat, strikes).length],
    ["propaganda", 1, (seat) => total(by(seat, broadcasts), "moved")],
    ["waste", 2, (seat) => wasted.filter((card) => card.seat === seat).length],
    ["first_out", 1, (seat) => Number(deaths[0]?.seat === seat && deaths[0].cause !== "doomsday")],
  ];
  const won = prizes.flatMap(([name, least, measure]): Award[] => {
    const count = Math.max(...seats.map(measure));
    const seat = seats.find((each) => measure(each) === count);
    if (!seat || count < least) return [];
    return [{ seat, title: t(`award.${name}`), reason: t(`award.${name}.why`, { count, people: people(count) }) }];
  });
  // As many players as can be get a mention before anybody gets a second.
  const firsts = won.filter((award) => won.find(({ seat }) => seat === award.seat) === award);
  return [...firsts, ...won.filter((award) => !firsts.includes(award))];
};

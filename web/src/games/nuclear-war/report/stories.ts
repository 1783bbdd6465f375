// Chooses what the front page prints.
import { playerAt } from "../shapes";
import { type Chronicle, type Death, type Deed, total, worldPopulation } from "./chronicle";

/** Something to print: a message's key, with the ids and figures that fill it. Amounts are in millions. */
export interface Item {
  key: string;
  seat?: string;
  other?: string;
  /** It gives the picture too. */
  card?: string;
  carrier?: string;
  amount?: number;
  left?: number;
  count?: number;
  day?: number;
  was?: number;
  now?: number;
}

const mostStories = 5;
const mostTurningPoints = 3;
/** A smaller change in the chance to win may be only the estimate's noise. */
const noticeable = 0.08;
/** Millions: a victor with no more than this has little to rule. */
const handful = 6;

const strikesOf = ({ deeds }: Chronicle) => deeds.filter(({ kind }) => kind === "strike");

function most<T>(things: T[], measure: (thing: T) => number): T | undefined {
  return things.filter((each) => measure(each) > 0).sort((a, b) => measure(b) - measure(a))[0];
}

const itemOf = (key: string, { seat, other, card, carrier, day, dead, moved }: Deed): Item => {
  return { key, seat, other, card, carrier, day, amount: dead + moved };
};

/** The banner headline, and the sentences of the story under it. */
export function lead(chronicle: Chronicle, winner?: string): { headline: Item; body: Item[] } {
  const { deaths, deeds, start, end, days } = chronicle;
  const last = deaths.at(-1);
  const day = days.at(-1)?.day ?? 1;
  const left = playerAt(end, winner)?.population ?? 0;
  const strikes = strikesOf(chronicle);
  const toll = {
    key: strikes.length > 0 ? "lead.toll" : "lead.no_shots",
    count: strikes.length,
    amount: worldPopulation(start),
    left: worldPopulation(end),
  };
  if (!last || (!winner && end.players.some(({ alive }) => alive))) {
    return { headline: { key: "stopped", day }, body: [{ key: "lead.stopped", day }, toll] };
  }
  const ending = { key: `lead.${last.cause}`, seat: last.other, other: last.seat, card: last.card, day };
  if (!winner) {
    const key = last.cause === "doomsday" ? "doomsday" : "nobody";
    return { headline: { ...ending, key }, body: [ending, toll, { key: "lead.nobody" }] };
  }
  const fired = strikes.filter(({ seat }) => seat === winner);
  const won = total(
    deeds.filter(({ seat, kind }) => seat === winner && kind === "propaganda"),
    "moved",
  );
  const killed = total(fired, "dead");
  const manner = fired.length === 0 ? "pacifist" : won > killed ? "talker" : "bomber";
  const byOwnHand = last.other === winner;
  const how =
    last.cause === "own_secret"
      ? "default"
      : !byOwnHand
        ? "bystander"
        : last.cause === "attack" || last.cause === "retaliation"
          ? "force"
          : last.cause;
  const key = left <= handful ? "pyrrhic" : manner === "pacifist" ? manner : how;
  return {
    headline: { key, seat: winner, other: last.seat, card: last.card, left, day },
    body: [
      ending,
      toll,
      { key: `lead.${manner}`, seat: winner, count: fired.length, amount: manner === "talker" ? won : killed },
    ],
  };
}

/** The lesser stories, in the order in which they happened. */
export function stories(chronicle: Chronicle, seats: string[], isWarhead: (card: string) => boolean): Item[] {
  const { deeds, deaths, wasted } = chronicle;
  const strikes = strikesOf(chronicle);
  const found: { item: Item; weight: number; move: number }[] = [];
  const told = new Set<Deed>();
  function tell(key: string, weight: number, deed?: Deed, more?: Partial<Item>) {
    if (!deed || told.has(deed)) return;
    told.add(deed);
    found.push({ item: { ...itemOf(key, deed), ...more }, weight, move: deed.move });
  }
  const by = (some: Deed[]) => seats.map((seat) => some.filter((deed) => deed.seat === seat));

  const [first] = strikes;
  tell(first?.dead ? "first" : "first_harmless", 9, first);
  const salvo =
    most(
      by(strikes.filter(({ retaliation }) => retaliation)),
      (shots) => 1 + total(shots, "dead") - Number(shots.length === 0),
    ) ?? [];
  const victim = deaths.find(({ cause, other }) => cause === "retaliation" && other === salvo[0]?.seat);
  const revenge = { count: salvo.length, amount: total(salvo, "dead"), card: salvo[0]?.carrier };
  if (victim) tell("revenge_fatal", 8, salvo[0], { ...revenge, other: victim.seat });
  else tell(revenge.amount > 0 ? "revenge" : "revenge_harmless", 6, salvo[0], revenge);
  const blast = most(strikes, ({ dead }) => dead);
  tell("blast", 4 + (blast?.dead ?? 0) / 5, blast);
  const campaign = most(by(deeds.filter(({ kind }) => kind === "propaganda")), (some) => total(some, "moved")) ?? [];
  const moved = total(campaign, "moved");
  tell(
    "propaganda",
    3 + moved / 10,
    most(campaign, (deed) => deed.moved),
    { count: campaign.length, left: moved },
  );
  const scandal = most(deeds, ({ kind, dead }) => (kind === "secret" ? dead : 0));
  tell(scandal?.other === scandal?.seat ? "own_secret" : "secret", 3 + (scandal?.dead ?? 0) / 7, scandal);
  const stopped = strikes.findLast(({ stoppedBy }) => stoppedBy);
  tell("intercept", 5, stopped, { card: stopped?.stoppedBy });
  tell(
    "dud",
    4,
    strikes.find((deed) => !deed.dead && !deed.stoppedBy && !told.has(deed)),
  );
  const scrapped = seats.map((seat) => wasted.filter((each) => each.seat === seat && isWarhead(each.card)));
  const [scrap, ...more] = most(scrapped, ({ length }) => length) ?? [];
  if (scrap && more.length > 0) {
    found.push({ item: { key: "scrap", ...scrap, count: more.length + 1 }, weight: 2 + more.length, move: scrap.move });
  }
  return found
    .sort((a, b) => b.weight - a.weight)
    .slice(0, mostStories)
    .sort((a, b) => a.move - b.move)
    .map(({ item }) => item);
}

export const obituary = ({ cause, ...death }: Death): Item => ({ ...death, key: `obituary.${cause}` });

/** The days that changed a seat's chance most, each with the deed that did most on it. */
export function turningPoints({ days, deeds }: Chronicle, chance: (move: number) => number) {
  const size = ({ from, to }: Chronicle["days"][number]) => Math.abs(chance(to) - chance(from));
  return days
    .filter((day) => size(day) >= noticeable)
    .sort((a, b) => size(b) - size(a))
    .slice(0, mostTurningPoints)
    .sort((a, b) => a.from - b.from)
    .map(({ day, from, to }) => {
      const today = deeds.filter((deed) => deed.day === day);
      const deed = most(today, ({ dead, moved }) => dead + 2 * moved) ?? today.find(({ kind }) => kind === "strike");
      const what = deed?.kind === "strike" && !deed.dead ? "miss" : deed?.retaliation ? "retaliation" : deed?.kind;
      const [was, now] = [chance(from), chance(to)];
      const news = deed ? itemOf(`market.${what}`, deed) : { key: "market.rumour", day };
      return { move: to, news, price: { key: now > was ? "market.up" : "market.down", was, now } };
    });
}

export function weather(chronicle: Chronicle): Item {
  const count = strikesOf(chronicle).filter(({ dead }) => dead > 0).length;
  return { key: count === 0 ? "weather.fine" : count < 8 ? "weather.showers" : "weather.winter", count };
}

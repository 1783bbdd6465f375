// The games that the server offers after one has ended.
import { api, call, Problem, persist, type Schemas } from "../../api/client";
import { addCatalogue, t } from "../i18n";
import { enterTable, makeTable } from "../start";
import { heldHere } from "../table/again";
import type { Session } from "../table/session";
import { rememberFinished, rememberLevel, resultsBesides } from "./results";

export type Offer = Schemas["NextGame"] & { kind: "easier" | "even" };

const catalogue = import.meta.glob("./locales/*.json");

/** Returns the offers, the main one first. A party, and people at other screens, play on by a rematch and get none. */
export async function loadOffers(session: Session): Promise<Offer[]> {
  const { id, game, seats, party } = session.room.peek();
  const [feed] = session.feeds;
  if (!feed?.seat || party || seats.filter(({ kind }) => kind === "human").length > heldHere(session).length) return [];
  const ask = (results: Schemas["PlayerResult"][]) =>
    persist(
      (signal) => call(api.POST("/api/tables/{id}/next", { ...feed.at, body: { results }, signal })),
      (tries) => tries < 2,
    );
  // The words come first, since there is a way to play again even if the server gives no answer.
  await addCatalogue(catalogue);
  // Spoilt results must not cost the player their offers.
  const { result, even, easier } = await ask(resultsBesides(id, game)).catch((error) => {
    if (error instanceof Problem && error.status === 422) return ask([]);
    throw error;
  });
  if (result) rememberFinished({ id, game, result });
  const offers: Offer[] = easier ? [{ ...easier, kind: "easier" }] : [];
  if (even && JSON.stringify(even.setup) !== JSON.stringify(easier?.setup)) offers.push({ ...even, kind: "even" });
  return offers;
}

/** Whether an offer puts the player on a seat's side. */
export const isOnSide = ({ client }: Session, offer: Offer, seat?: string | null) =>
  Boolean(client.seatsAlike) || offer.seat === seat;

/** Whether an offer is the game that a rematch would be: the same bots and handicap, a seat along. */
export function isRematch(session: Session, offer: Offer): boolean {
  const { seats } = session.room.peek();
  const own = seats.findIndex(({ seat }) => seat === session.feeds[0]?.seat);
  const { handicap = "none" } = session.components.edition as { handicap?: string };
  return (
    offer.players === seats.length &&
    (offer.handicap ?? "none") === handicap &&
    seats.every(({ bot }, index) => index === own || (bot && bot === offer.opponent)) &&
    isOnSide(session, offer, seats[(own + 1) % seats.length]?.seat)
  );
}

/** Says who the opponent is, the handicap, what else changes, and what tells an offer from the others. */
export function describe(session: Session, offer: Offer, offers: readonly Offer[]): string {
  const { client, room, feeds } = session;
  const handicap = client.options.find(({ key }) => key === "handicap");
  const choice = handicap?.choices.find(({ value }) => value === offer.handicap);
  const fewer = offer.players < room.peek().seats.length;
  return [
    (fewer || offers.some(({ players }) => players !== offer.players)) && t("next.players", { count: offer.players }),
    !fewer && offer.seat !== feeds[0]?.seat && t("next.seat", { seat: client.seatLabel(offer.seat) }),
    offer.opponent && t("seat.bot_level", { level: t(`level.${offer.opponent}`) }),
    offer.handicap ? choice?.label && t(choice.label) : handicap && t("next.no_handicap"),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function takeOffer(session: Session, { setup, seat, opponent }: Offer) {
  const { id, game } = session.room.peek();
  const here = heldHere(session).map((held) => (opponent ? { name: held.name, seat } : held));
  return enterTable(`after ${id}`, () => {
    rememberLevel(game, setup.seats);
    return makeTable(setup, here, (next) => rememberFinished({ id, game, next }));
  });
}

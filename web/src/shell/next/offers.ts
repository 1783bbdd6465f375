// The games that the server offers after one has ended.
import { api, call, Problem, persist, type Schemas } from "../../api/client";
import { addCatalogue, t } from "../i18n";
import { enterTable, makeTable } from "../start";
import { heldHere } from "../table/again";
import type { Session } from "../table/session";
import { rememberFinished, rememberLevel, resultsBesides } from "./results";

export type Offer = Schemas["NextGame"] & { kind: "easier" | "even" };

const catalogue = import.meta.glob("./locales/*.json");

/** Returns the offers, the main one first. People at other screens play on by a rematch, so they get none. */
export async function loadOffers(session: Session): Promise<Offer[]> {
  const { id, game, seats } = session.room.peek();
  const [feed] = session.feeds;
  if (!feed?.seat || seats.filter(({ kind }) => kind === "human").length > heldHere(session).length) return [];
  const ask = (results: Schemas["PlayerResult"][]) =>
    persist(
      (signal) => call(api.POST("/api/tables/{id}/next", { ...feed.at, body: { results }, signal })),
      (tries) => tries < 2,
    );
  const [{ result, even, easier }] = await Promise.all([
    // Spoilt results must not cost the player their offers.
    ask(resultsBesides(id, game)).catch((error) => {
      if (error instanceof Problem && error.status === 422) return ask([]);
      throw error;
    }),
    addCatalogue(catalogue),
  ]);
  if (result) rememberFinished({ id, game, result });
  const offers: Offer[] = easier ? [{ ...easier, kind: "easier" }] : [];
  if (even && JSON.stringify(even) !== JSON.stringify(easier)) offers.push({ ...even, kind: "even" });
  return offers;
}

/** Says who the opponent is, the handicap, and what else changes. */
export function describe(session: Session, offer: Offer): string {
  const { client, room, feeds } = session;
  const handicap = client.options.find(({ key }) => key === "handicap");
  const choice = handicap?.choices.find(({ value }) => value === offer.handicap);
  const fewer = offer.players < room.peek().seats.length;
  return [
    fewer && t("next.players", { count: offer.players }),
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

// Where a position comes from, and how it follows its edition.

import type { State } from "../../../api/games/nuclear-war";
import type { Setup, Work } from "../../../editor/part";
import { keysOf } from "../../../editor/paths";
import { findCard } from "../edition";
import { type Country, type Edition, type Position, playerCounts } from "./draft";

/** A country to start from, with the edition's commonest carrier and warhead queued. */
export function newCountry({ carriers, warheads }: Edition): Country {
  const commonest = (cards: { id: string; copies: number }[]) =>
    [...cards].sort((a, b) => b.copies - a.copies).slice(0, 1);
  return { population: 50, hand: [], queue: [...commonest(carriers), ...commonest(warheads)].map(({ id }) => id) };
}

export function positionOf(edition: Edition, made?: Partial<Position>): Position {
  if (!made) return { turn: "p1", discard: [], players: [newCountry(edition), newCountry(edition)] };
  const players = (made.players ?? []).map((each) => ({ ...each, hand: each.hand ?? [], queue: each.queue ?? [] }));
  return { ...made, turn: made.turn ?? "", discard: made.discard ?? [], players };
}

/** Anti-missiles follow a carrier, unless another still has its id. Without `to` it has been removed. */
export function withStopsFollowing(edition: Edition, from: string, to?: string): Edition {
  if (edition.carriers.some(({ id }) => id === from)) return edition;
  const follow = (stops: string[]) => stops.flatMap((each) => (each === from ? (to ?? []) : each));
  return {
    ...edition,
    anti_missiles: edition.anti_missiles.map((anti) => ({ ...anti, stops: follow(anti.stops ?? []) })),
  };
}

export function followRename(work: Work<Edition, Position>, item: string, from: string, to: string) {
  const [list] = keysOf(item);
  const edition = list === "carriers" ? withStopsFollowing(work.edition, from, to) : work.edition;
  if (!work.position || list === "results" || findCard(edition, from)) return { ...work, edition };
  const position = positionOf(edition, work.position);
  const follow = (id: string) => (id === from ? to : id);
  const players = position.players.map((country) => ({
    ...country,
    hand: country.hand.map(follow),
    queue: country.queue.map(follow),
    carrier: country.carrier && follow(country.carrier),
  }));
  return { edition, position: { ...position, discard: position.discard.map(follow), players } };
}

export const setup: Setup<Edition, Position> = {
  players: ({ players }, edition) => playerCounts(edition).find((count) => count === players.length) ?? 2,
  positionAt(view, moves) {
    const { turn, war, discards, players } = view.state as State;
    if (!turn) return;
    // A view only counts the discards, which so far are the secrets played since the last deal.
    const secrets = moves.flatMap((move) => /^secret (\S+)/.exec(move)?.[1] ?? []);
    const countries = players.map(({ alive, population, hand, queue, lost_turns }): Country => {
      if (!alive) return { population: 0, hand: [], queue: [] };
      return { population: population ?? 0, hand: hand ?? [], queue: queue ?? [], lost_turns };
    });
    return { turn, war, discard: discards > 0 ? secrets.slice(-discards) : [], players: countries };
  },
};

// An edition and a position while they are edited.

import type {
  Effect,
  PlayerPosition,
  Edition as WrittenEdition,
  Position as WrittenPosition,
} from "../../../api/games/nuclear-war";
import type { Editable } from "../../../editor/part";
import { type CardFacts, cardsOf } from "../edition";

export type Edition = Editable<WrittenEdition, List | "name" | "population" | "deal" | "chance" | "results">;

export type Country = Editable<PlayerPosition, "population" | "hand" | "queue">;

export type Position = Editable<Omit<WrittenPosition, "players">, "turn" | "discard"> & { players: Country[] };

/** Each list of cards, and the kind that it holds. */
export const lists = {
  warheads: "warhead",
  carriers: "carrier",
  anti_missiles: "anti",
  propaganda: "propaganda",
  secrets: "secret",
} as const;

export type List = keyof typeof lists;

export const listNames = Object.keys(lists) as List[];

export const effects: Effect[] = ["gain", "lose", "give", "steal", "kill", "skip", "skip-self"];

export const cardsIn = (edition: Edition, list: List): CardFacts[] => cardsOf({ [list]: edition[list] });

/** A secret with an effect that is not known has no picture and no words. */
export const isDrawable = (card: CardFacts) => card.kind !== "secret" || effects.includes(card.effect);

export const complete = (draft: Partial<Edition>): Edition => ({
  ...draft,
  name: draft.name ?? "",
  population: draft.population ?? [],
  deal: draft.deal ?? [],
  warheads: draft.warheads ?? [],
  carriers: draft.carriers ?? [],
  anti_missiles: (draft.anti_missiles ?? []).map((card) => ({ ...card, stops: card.stops ?? [] })),
  propaganda: draft.propaganda ?? [],
  secrets: draft.secrets ?? [],
  chance: draft.chance ?? "dice",
  results: draft.results ?? [],
});

/** `deal` has a number for each size of table, from two players up. */
export const playerCounts = ({ deal }: Edition) => deal.map((_, index) => index + 2);

export const copiesIn = (cards: { copies: number }[]) => cards.reduce((sum, { copies }) => sum + copies, 0);

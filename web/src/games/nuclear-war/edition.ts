// An edition in full, as the server sends it.
import type { Names } from "../../shell/i18n";

interface Printed {
  id: string;
  copies: number;
  names?: Names;
}

export interface Warhead extends Printed {
  megatons: number;
  kills: number;
}

export interface Carrier extends Printed {
  capacity: number;
  bomber?: boolean;
}

export interface AntiMissile extends Printed {
  stops: string[];
}

export interface Propaganda extends Printed {
  amount: number;
}

export type Effect = "gain" | "give" | "steal" | "skip" | "skip-self" | "lose" | "kill";

export interface Secret extends Printed {
  effect: Effect;
  amount?: number;
  peace_only?: boolean;
  top?: boolean;
}

export interface Result {
  id: string;
  names?: Names;
  times: number;
  add?: number;
  sums?: number[];
  pairs?: number[][];
  share?: number;
  carrier_lost?: boolean;
}

export interface Edition {
  name: string;
  population: { value: number; copies: number }[];
  deal: number[];
  warheads: Warhead[];
  carriers: Carrier[];
  anti_missiles?: AntiMissile[];
  propaganda?: Propaganda[];
  secrets?: Secret[];
  chance: "dice" | "pairs" | "spinner";
  results: Result[];
  must_fire?: boolean;
  secret_retaliation?: boolean;
  doomsday?: boolean;
  interceptor_next?: boolean;
  rearm?: boolean;
  carrier_waits?: boolean;
  redeal?: boolean;
}

export type CardFacts =
  | ({ kind: "warhead" } & Warhead)
  | ({ kind: "carrier" } & Carrier)
  | ({ kind: "anti" } & AntiMissile)
  | ({ kind: "propaganda" } & Propaganda)
  | ({ kind: "secret" } & Secret);

/** The lists of cards in an edition, which an editor's draft may have only in part. */
export type Deck = Partial<Pick<Edition, "warheads" | "carriers" | "anti_missiles" | "propaganda" | "secrets">>;

/** Every kind of card, in the order in which a hand is sorted. */
export function cardsOf(deck: Deck): CardFacts[] {
  return [
    ...(deck.secrets ?? []).map((card) => ({ ...card, kind: "secret" as const })),
    ...(deck.carriers ?? []).map((card) => ({ ...card, kind: "carrier" as const })),
    ...(deck.warheads ?? []).map((card) => ({ ...card, kind: "warhead" as const })),
    ...(deck.propaganda ?? []).map((card) => ({ ...card, kind: "propaganda" as const })),
    ...(deck.anti_missiles ?? []).map((card) => ({ ...card, kind: "anti" as const })),
  ];
}

export const findCard = (deck: Deck, id: string) => cardsOf(deck).find((card) => card.id === id);

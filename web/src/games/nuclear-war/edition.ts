// An edition's cards, whichever list they stand in.
import type {
  AntiMissileDraft,
  CarrierDraft,
  Edition,
  PropagandaDraft,
  SecretDraft,
  WarheadDraft,
} from "../../api/games/nuclear-war";

export type CardFacts =
  | ({ kind: "warhead" } & WarheadDraft)
  | ({ kind: "carrier" } & CarrierDraft)
  | ({ kind: "anti" } & AntiMissileDraft)
  | ({ kind: "propaganda" } & PropagandaDraft)
  | ({ kind: "secret" } & SecretDraft);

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

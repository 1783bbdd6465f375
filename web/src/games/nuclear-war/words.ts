// What cards, results and numbers of people are called.

import type { ResultDraft } from "../../api/games/nuclear-war";
import { hasMessage, language, listOf, localName, t } from "../../shell/i18n";
import { lookOf } from "./art/pictures";
import { type CardFacts, type Deck, findCard } from "./edition";

const formats = new Map<string, Intl.NumberFormat>();

function count(millions: number, compactDisplay: "short" | "long"): string {
  const key = language.value + compactDisplay;
  const format =
    formats.get(key) ??
    new Intl.NumberFormat(language.value, { notation: "compact", compactDisplay, maximumFractionDigits: 3 });
  formats.set(key, format);
  return format.format(millions * 1e6);
}

/** "25 million" or "2500万", for a sentence. */
export const people = (millions: number) => count(millions, "long");

/** "25M" or "2500万", for a label. */
export const figure = (millions: number) => count(millions, "short");

export const signed = (millions: number) =>
  `${millions < 0 ? "−" : millions > 0 ? "+" : "±"}${figure(Math.abs(millions))}`;

/** Chinese and Japanese put no space between sentences. */
export const paragraph = (sentences: unknown[]) => sentences.filter(Boolean).join(language.value === "en" ? " " : "");

export const countryName = (seat: string) => t(`country.${seat}`);

/** The letter that a carrier bears, and that anti-missiles list. */
export const carrierLetter = (id: string) => [...id][0]?.toUpperCase() ?? "";

const builtInName = (id: string) => (hasMessage(`card.name.${id}`) ? t(`card.name.${id}`) : id.toUpperCase());

/** A secret's headline, or another card's slogan. */
export function captionOf(card: CardFacts): string {
  const ours = t(`card.caption.${lookOf(card)}`);
  return card.kind === "secret" ? localName(card.names, ours) : ours;
}

export function kindName(card: CardFacts): string {
  if (card.kind === "carrier") return t(card.bomber ? "kind.bomber" : "kind.missile");
  return t(card.kind === "secret" && card.top ? "kind.top" : `kind.${card.kind}`);
}

/** What a sentence calls a card. */
export function nameOf(card: CardFacts): string {
  switch (card.kind) {
    case "warhead":
      return localName(card.names, t("card.warhead", { megatons: card.megatons }));
    case "propaganda":
      return localName(card.names, t("card.propaganda", { people: figure(card.amount) }));
    case "secret":
      return t("card.secret", { headline: captionOf(card) });
    default:
      return localName(card.names, builtInName(card.id));
  }
}

export function cardName(deck: Deck, id: string): string {
  const card = findCard(deck, id);
  return card ? nameOf(card) : id;
}

/** The words across the top of a card. */
export function titleOf(card: CardFacts): string {
  if (card.kind === "secret") return kindName(card);
  if (card.kind === "propaganda") return localName(card.names, kindName(card));
  return card.kind === "warhead" ? localName(card.names, kindName(card)) : nameOf(card);
}

/** A secret speaks to its holder. If it is `theirs`, and not the viewer's, it must not say "you". */
const secretKey = (key: string, theirs?: boolean) => (theirs && hasMessage(`${key}.theirs`) ? `${key}.theirs` : key);

/** The figure across the foot of a card. */
export function footOf(card: CardFacts, theirs?: boolean): string {
  switch (card.kind) {
    case "warhead":
      return `${card.megatons} Mt`;
    case "carrier":
      return t(card.bomber ? "foot.bomber" : "foot.missile", { megatons: card.capacity });
    case "anti":
      return (card.stops ?? []).map(carrierLetter).join(" ");
    case "propaganda":
      return signed(card.amount);
    case "secret":
      return t(secretKey(`foot.${card.effect}`, theirs), { people: figure(card.amount ?? 0) });
  }
}

/** What a card does, in a sentence. */
export function effectOf(card: CardFacts, deck: Deck, theirs?: boolean): string {
  switch (card.kind) {
    case "warhead":
      return t("effect.warhead", { people: people(card.kills) });
    case "carrier":
      return t(card.bomber ? "effect.bomber" : "effect.missile", { megatons: card.capacity });
    case "anti":
      return t("effect.anti", { carriers: listOf((card.stops ?? []).map((id) => cardName(deck, id))) });
    case "propaganda":
      return t("effect.propaganda", { people: people(card.amount) });
    case "secret": {
      const effect = t(secretKey(`effect.${card.effect}`, theirs), { people: people(card.amount ?? 0) });
      return card.peace_only ? t("effect.peace_only", { effect }) : effect;
    }
  }
}

/** All that is printed on a card, for a screen reader. */
export const describeCard = (card: CardFacts, deck: Deck, theirs?: boolean) =>
  t("card.described", { name: nameOf(card), effect: effectOf(card, deck, theirs) });

/** What a result does to a warhead's kills, as short as can be. */
export function resultSum({ times, add = 0, carrier_lost }: ResultDraft): string {
  if (times === 0 && add <= 0) return t(carrier_lost ? "result.misfire" : "result.dud");
  return (times === 1 ? "" : `×${times}`) + (add === 0 && times !== 1 ? "" : signed(add));
}

export const resultName = (result: ResultDraft) => localName(result.names, resultSum(result));

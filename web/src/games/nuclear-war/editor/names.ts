import type { ResultDraft } from "../../../api/games/nuclear-war";
import { localName } from "../../../shell/i18n";
import type { CardFacts } from "../edition";
import { captionOf, nameOf, resultSum } from "../words";
import { isDrawable } from "./draft";

export function cardTitle(card: CardFacts): string {
  if (!isDrawable(card)) return card.id || "?";
  return (card.kind === "secret" ? captionOf(card) : nameOf(card)) || "?";
}

/** What a result does, after its name if it has one. */
export const resultTitle = (result: ResultDraft) => `${localName(result.names, "")} ${resultSum(result)}`.trim();

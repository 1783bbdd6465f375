import type { Phrase } from "./game";
import { hasMessage, language, t } from "./i18n";

/** Translates a phrase. A key from a newer server than this page falls back on its English. */
export function translate(phrase: Phrase, args: Record<string, unknown> = phrase.args ?? {}): string {
  return hasMessage(phrase.key) ? t(phrase.key, args) : phrase.text;
}

/** Makes a clause stand alone, since the engine's phrases are written to follow a colon too. */
export function sentence(text: string): string {
  if (language.value !== "en") return text;
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins sentences, which only English parts with a space. */
export const paragraph = (...sentences: (string | false | undefined)[]) =>
  sentences.filter(Boolean).join(language.value === "en" ? " " : "");

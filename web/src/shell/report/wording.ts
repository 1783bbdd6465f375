// Turning a game's remarks into prose that does not repeat itself.
import { hasMessage, language, t } from "../i18n";
import { sentence } from "../phrases";

export type Say = (key: string, args?: Record<string, unknown>) => string;

/**
 * Returns a `t` for one report. A message may have several wordings, as `KEY.1`, `KEY.2` and so on:
 * the seed picks the first to be used, and each later use takes the next.
 */
export function wordings(prefix: string, seed: number): Say {
  const uses = new Map<string, number>();
  return (name, args) => {
    const key = prefix + name;
    let count = 0;
    while (hasMessage(`${key}.${count + 1}`)) count++;
    if (count === 0) return t(key, args);
    const use = uses.get(key) ?? [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), seed);
    uses.set(key, use + 1);
    return t(`${key}.${(use % count) + 1}`, args);
  };
}

/** Chinese and Japanese put no space between sentences. */
export function paragraph(sentences: readonly (string | false | undefined)[]): string {
  return sentences.flatMap((each) => (each ? sentence(each) : [])).join(language.value === "en" ? " " : "");
}

/** An estimate is never certain, so it is not rounded to nothing or to all. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

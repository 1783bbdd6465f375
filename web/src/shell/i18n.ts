import { signal } from "@preact/signals";
import { createInstance } from "i18next";
import { onDevice } from "../api/transport";
import { keep, recall } from "./storage";

export const languages = { en: "English", zh: "简体中文", ja: "日本語" } as const;
export type Language = keyof typeof languages;

/** A name in each language, as editions give them. */
export type Names = Partial<Record<Language, string>>;

/** What `import.meta.glob("./locales/*.json")` returns. */
export type Catalogue = Record<string, () => Promise<unknown>>;

const isLanguage = (code: string): code is Language => Object.hasOwn(languages, code);

/** Returns the first of a browser's language tags that we speak. */
export function chooseLanguage(tags: readonly string[]): Language {
  return tags.map((tag) => tag.toLowerCase().split("-")[0] ?? "").find(isLanguage) ?? "en";
}

export const language = signal(chooseLanguage([recall("language", ""), ...(globalThis.navigator?.languages ?? [])]));

const shared = "shell";
const catalogues = new Map<Catalogue, string>();
const scope = signal(shared);
const messages = createInstance();
void messages.init({
  resources: {},
  initAsync: false,
  fallbackLng: false,
  fallbackNS: shared,
  keySeparator: false,
  nsSeparator: false,
  // Preact writes every string as text.
  interpolation: { escapeValue: false },
});

async function fetchMessages(catalogue: Catalogue, namespace: string, code: Language) {
  const files = Object.entries(catalogue).filter(([path]) => path.endsWith(`/${code}.json`));
  for (const file of await Promise.all(files.map(([, load]) => load()))) {
    messages.addResourceBundle(code, namespace, (file as { default: object }).default, true, true);
  }
}

/** Loads a catalogue, now and whenever the language changes. A game's keys are kept apart from other games'. */
export async function addCatalogue(catalogue: Catalogue, game = shared): Promise<void> {
  catalogues.set(catalogue, game);
  await fetchMessages(catalogue, game, language.peek());
}

/** Makes `t` look in a game's catalogues before the shared ones. */
export function speakOf(game: string) {
  scope.value = game;
}

export async function setLanguage(code: Language): Promise<void> {
  await Promise.all([...catalogues].map(([catalogue, namespace]) => fetchMessages(catalogue, namespace, code)));
  keep("language", code);
  language.value = code;
}

const place = () => ({ lng: language.value, ns: scope.value });

/**
 * Translates a key, with i18next's `{{name}}` and `_one`/`_other`. A component that calls it follows the language.
 * With no server, a message under the key and ".device" comes first.
 */
export function t(key: string, args: Record<string, unknown> = {}): string {
  const count = typeof args.count === "number" ? { count: args.count } : {};
  return messages.t(onDevice ? [`${key}.device`, key] : key, { ...place(), ...count, replace: args });
}

export function hasMessage(key: string): boolean {
  return messages.exists(key, place()) || messages.exists(`${key}_other`, place());
}

/** Picks the name in the current language, if there is one. */
export function localName(names: Names | null | undefined, fallback: string): string {
  return names?.[language.value] || names?.en || names?.zh || names?.ja || fallback;
}

/** Joins items as "a, b and c". */
export function listOf(items: readonly string[]): string {
  return new Intl.ListFormat(language.value).format(items);
}

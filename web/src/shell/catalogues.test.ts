import { describe, expect, test } from "vitest";
import { chooseLanguage, languages } from "./i18n";

type Messages = Record<string, string>;

const files = import.meta.glob<Messages>("/src/**/locales/*.json", { eager: true, import: "default" });
const folders = [...new Set(Object.keys(files).map((path) => path.replace(/\/[^/]+$/, "")))];

/** Each message's placeholders, with its plural forms taken together. */
function shapeOf(messages: Messages): Record<string, string[]> {
  const shape: Record<string, string[]> = {};
  for (const [key, text] of Object.entries(messages)) {
    const stem = key.replace(/_(zero|one|other)$/, "");
    const names = [...text.matchAll(/\{\{\s*(\w+)/g)].map((match) => match[1] ?? "");
    shape[stem] = [...new Set([...(shape[stem] ?? []), ...names])].sort();
  }
  return shape;
}

describe.each(folders)("%s", (folder) => {
  test.each(Object.keys(languages))("%s has every message, with the English one's placeholders", (code) => {
    const messages = files[`${folder}/${code}.json`] ?? {};
    expect(shapeOf(messages)).toEqual(shapeOf(files[`${folder}/en.json`] ?? {}));
    expect(Object.keys(messages).filter((key) => messages[key] === "")).toEqual([]);
  });

  test.each(["zh", "ja"])("%s is not left in English, and needs no singular", (code) => {
    const messages = files[`${folder}/${code}.json`] ?? {};
    const english = files[`${folder}/en.json`] ?? {};
    const keys = Object.keys(messages);
    expect(
      keys.filter((key) => messages[key] === english[key] && /[a-z]{3} [a-z]{3}/.test(english[key] ?? "")),
    ).toEqual([]);
    expect(keys.filter((key) => key.endsWith("_one") && !(key.replace(/one$/, "other") in messages))).toEqual([]);
  });
});

const onHomePage = /^\.\/((home|ui|device)\/)?\w+\.tsx?$|(Lobby\.tsx|EditionName\.tsx|ladder\/steps\.ts)$/;
const onPagesOfTheirOwn =
  /^\.\/(new|learn|report|coach\/debrief|review(?!\/record))\b|(?<!Table)Page\.tsx$|(Chances|OpenLink)\.tsx$/;

test("every key that the shell's code spells out is in its catalogue", () => {
  const sources = import.meta.glob<string>(["./**/*.{ts,tsx}", "!**/*.test.ts"], {
    eager: true,
    query: "?raw",
    import: "default",
  });
  const used = Object.entries(sources).flatMap(([source, code]) =>
    [...code.matchAll(/\bt\("([\w.]+)"/g)].map(([, key = ""]) => ({ source, key })),
  );
  // A part of the shell may have catalogues of its own, which the other parts have not loaded.
  const has = (folder: string, key: string) =>
    Object.entries(files).some(
      ([path, messages]) =>
        path.startsWith(`/src/shell/${folder}/`) &&
        path.endsWith("/en.json") &&
        (key in messages || `${key}_other` in messages),
    );
  expect(used.length).toBeGreaterThan(100);
  // Some parts load another's too. A table and the home page do without the other pages' words.
  const alsoLoaded = (source: string) => [
    ...(/^\.\/(table|online)\//.test(source) ? ["table"] : []),
    ...(/^\.\/(player|online)\//.test(source) ? ["online"] : []),
    ...(source.startsWith("./screen/") ? ["party"] : []),
    ...(onHomePage.test(source) ? [] : ["reasons"]),
    ...(onPagesOfTheirOwn.test(source) ? ["pages"] : []),
  ];
  const lacking = used.filter(
    ({ source, key }) => !["locales", source.split("/")[1] ?? "", ...alsoLoaded(source)].some((part) => has(part, key)),
  );
  expect(lacking).toEqual([]);
});

test.each([
  [["zh-TW", "en"], "zh"],
  [["fr-FR", "JA-jp", "en"], "ja"],
  [["", "de", "constructor"], "en"],
])("a browser that asks for %j gets %s", (tags, code) => {
  expect(chooseLanguage(tags)).toBe(code);
});

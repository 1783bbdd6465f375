import { beforeAll, expect, test } from "vitest";
import { addCatalogue, hasMessage, type Language, setLanguage } from "../../shell/i18n";
import { lookOf, PICTURES } from "./art/pictures";
import type { CardFacts } from "./edition";
import { captionOf, figure, nameOf, people, resultSum } from "./words";

beforeAll(() => addCatalogue(import.meta.glob("./locales/*.json")));

test.each([
  ["en", 25, "25 million", "25M"],
  ["en", 1025, "1.025 billion", "1.025B"],
  ["ja", 25, "2500万", "2500万"],
  ["ja", 103, "1.03億", "1.03億"],
  ["zh", 103, "1.03亿", "1.03亿"],
] as const)("in %s, %d million is written without rounding", async (language, millions, long, short) => {
  await setLanguage(language);
  expect([people(millions), figure(millions)]).toEqual([long, short]);
});

test.each(["en", "ja", "zh"] as Language[])("every picture has a caption in %s", async (language) => {
  await setLanguage(language);
  expect(Object.keys(PICTURES).filter((look) => !hasMessage(`card.caption.${look}`))).toEqual([]);
});

test("a card that has a built-in id but another effect does not wear that card's headline", () => {
  expect(lookOf({ kind: "secret", id: "kill10", copies: 1, effect: "gain", amount: 10 })).toBe("gain5");
});

test("a name given in one language serves for the others", async () => {
  const card: CardFacts = { kind: "secret", id: "flu", copies: 1, effect: "lose", names: { ja: "流行性感冒" } };
  await setLanguage("ja");
  expect(nameOf(card)).toBe("「流行性感冒」");
  await setLanguage("en");
  expect(captionOf(card)).toBe("流行性感冒");
  expect(captionOf({ ...card, names: undefined })).toContain("Atomic soda");
});

test("a result is written from its figures", async () => {
  await setLanguage("en");
  const results = [{ times: 1 }, { times: 1, add: -2 }, { times: 2, add: 3 }, { times: 0 }, { times: 0, add: 4 }];
  expect(results.map((result) => resultSum({ id: "x", ...result }))).toEqual(["±0", "−2M", "×2+3M", "Dud", "×0+4M"]);
});

import { afterEach, expect, test, vi } from "vitest";
import { addCatalogue } from "../i18n";
import { cut, pictureWidth, scaleFor } from "./cuts";
import { editsOf, keepEdits, limits } from "./edits";
import { percent, wordings } from "./wording";

afterEach(() => vi.unstubAllGlobals());

function storageWith(items: Record<string, string> = {}) {
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(items, { [key]: value }),
  });
}

test("a six-turn report is one picture, and a fifty-turn one is cut into pictures that a phone can draw", () => {
  expect(cut([500, ...Array(7).fill(1150), 500, 400])).toHaveLength(1);
  const heights = Array(53).fill(1200);
  const pictures = cut(heights);
  expect(pictures.flat()).toEqual([...heights.keys()]);
  for (const { length } of pictures) {
    const scale = scaleFor(length * 1200);
    expect(scale).toBeGreaterThanOrEqual(1.6);
    expect(length * 1200 * scale).toBeLessThanOrEqual(16_000);
    expect(length * 1200 * pictureWidth * scale ** 2).toBeLessThanOrEqual(4096 ** 2 + 1);
  }
});

test("the reports that were edited longest ago are forgotten first", () => {
  storageWith();
  for (let i = 0; i < limits.reports; i++) keepEdits(`r${i}`, { title: `${i}` });
  keepEdits("r0", { title: "again" });
  keepEdits("new", { title: "new" });
  expect(["r0", "r1", "r2", "new"].map(editsOf)).toEqual([{ title: "again" }, {}, { title: "2" }, { title: "new" }]);
});

test.each(["{", "7", '[3, ["r", null]]', '[["r", {"title": 5}]]'])("spoilt storage, %s, holds no edits", (text) => {
  storageWith({ "sandtable.reports": text });
  expect(editsOf("r")).toEqual({});
});

test("a message's wordings take turns, from a start that the seed picks", async () => {
  await addCatalogue({ "./en.json": async () => ({ default: { "x.a.1": "one", "x.a.2": "two", "x.b": "only" } }) });
  const said = (seed: number) =>
    ["a", "b", "a", "a"].map(
      (
        (say) => (key: string) =>
          say(key)
      )(wordings("x.", seed)),
    );
  expect(said(1)).toEqual(["one", "only", "two", "one"]);
  expect(said(2)).toEqual(["two", "only", "one", "two"]);
});

test("only a result is certain", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "1%", "50%", "99%", "100%"]);
});

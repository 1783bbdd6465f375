import { expect, test } from "vitest";
import { applyPatch } from "./patch";

test("a patch replaces, removes and descends, and leaves the value before as it was", () => {
  const before = { turn: 1, attack: { on: "p2" }, players: [{ hand: ["a"] }, { hand: null }], war: true };
  const kept = structuredClone(before);
  const after = applyPatch(before, { turn: [2], attack: [], players: { 0: { hand: [null] }, 1: { hand: [[]] } } });
  expect(after).toStrictEqual({ turn: 2, players: [{ hand: null }, { hand: [] }], war: true });
  expect(before).toStrictEqual(kept);
});

test("a dictionary's keys stay sorted, whatever they are", () => {
  const after = applyPatch({ b: "F1", z: "F2" }, JSON.parse('{"constructor": ["F3"], "__proto__": ["F4"]}'));
  expect(JSON.stringify(after)).toBe('{"__proto__":"F4","b":"F1","constructor":"F3","z":"F2"}');
});

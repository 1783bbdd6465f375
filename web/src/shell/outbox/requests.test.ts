import { expect, test } from "vitest";
import type { Schemas } from "../../api/client";
import { restOf } from "./requests";

const plan = { kind: "moves" as const, version: 5, moves: ["a", "b", "c"] };
const answer = (version: number, ...moves: (string | undefined)[]) =>
  ({ version, steps: moves.map((move) => ({ move })) }) as Schemas["View"];

test.each([
  ["the first was made", answer(6, "a"), 6, ["b", "c"]],
  ["the second was forced", answer(6, "a", "b"), 6, ["c"]],
  ["another tab sent the second", answer(7, "a", "b"), 7, ["c"]],
  ["something else was played, so the rest must be refused", answer(7, "a", "x"), 6, ["b", "c"]],
  ["it was taken back, so the rest must be refused", answer(7), 6, ["b", "c"]],
])("an action goes on when %s", (_, view, version, moves) => {
  expect(restOf(plan, view)).toEqual({ kind: "moves", version, moves, continues: true });
});

test("an action is finished when its last moves were forced, whatever followed", () => {
  expect(restOf(plan, answer(6, "a", "b", "c"))).toBeUndefined();
  expect(restOf(plan, answer(6, "a", "b", "c", undefined))).toBeUndefined();
});

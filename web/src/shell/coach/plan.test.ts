import { expect, test } from "vitest";
import { stepsAfter } from "./plan";

const steps = [{ moves: ["a", "b"], units: ["u"] }, { moves: ["c"] }, { moves: ["end"] }];

test("a plan loses the moves that were made in its order, and keeps what it says of the rest", () => {
  expect(stepsAfter(steps, [])).toEqual(steps);
  expect(stepsAfter(steps, ["a"])).toEqual([{ moves: ["b"], units: ["u"] }, ...steps.slice(1)]);
  expect(stepsAfter(steps, ["a", "b", "c"])).toEqual(steps.slice(2));
  expect(stepsAfter(steps, ["a", "b", "c", "end"])).toEqual([]);
});

test.each([[["c"]], [["a", "x"]], [["a", "b", "c", "end", undefined]]])("after %j the engine must be asked", (made) => {
  expect(stepsAfter(steps, made)).toBeUndefined();
});

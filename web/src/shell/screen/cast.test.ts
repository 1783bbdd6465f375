import { expect, test } from "vitest";
import { shorten } from "./cast";

test.each([
  ["Ann", "Ann"],
  ["Twenty letters, just", "Twenty letters, just"],
  ["Maximiliana the Unready", "Maximiliana the Un…"],
  ["寿限無寿限無五劫の擦り切れ", "寿限無寿限無五劫の…"],
  ["🚀".repeat(40), `${"🚀".repeat(9)}…`],
])("%s is shown as %s", (name, shown) => {
  expect(shorten(name)).toBe(shown);
});

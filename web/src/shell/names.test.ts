import { expect, test } from "vitest";
import { distinctNames } from "./names";

test.each([
  [
    ["Mei", "Ken", ""],
    ["Mei", "Ken", "P3"],
  ],
  [
    ["Mei", "ｍｅｉ\u200b", "Ken"],
    ["Mei (P1)", "ｍｅｉ\u200b (P2)", "Ken"],
  ],
  [
    ["p2", "", "\u3164"],
    ["p2 (P1)", "P2", "P3"],
  ],
  [
    ["Mei", "Mei", "Mei (P1)"],
    ["Mei (P1)", "Mei (P2)", "Mei (P1) (P3)"],
  ],
])("%j are shown as %j", (names, shown) => {
  const players = names.map((name, index): [string, string] => [`p${index + 1}`, name]);
  expect([...distinctNames(players, (seat) => seat.toUpperCase()).values()]).toEqual(shown);
});

import { expect, test } from "vitest";
import { swingsOf, turningPoints } from "./turning";

const game: [by: string, chance: number][] = [
  ["", 0.5],
  ["red", 0.45],
  ["red", 0.39],
  ["red", 0.35],
  ["blue", 0.37],
  ["chance", 0.07],
  ["blue", 0],
];
const chances = { seats: ["red", "blue"], points: game.map(([by, p], n) => ({ n, by, chances: [p, 1 - p] })) };

test("small slips in one phase add up to a turning point, and a roll is put down to luck", () => {
  expect(turningPoints(swingsOf(chances, "red"))).toEqual([
    { by: "red", move: 2, change: expect.closeTo(-0.15) },
    { by: "chance", move: 5, change: expect.closeTo(-0.3) },
  ]);
});

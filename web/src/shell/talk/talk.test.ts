import { expect, test } from "vitest";
import { settle } from "./bets";
import { castNumber, lot } from "./lots";
import type { Remark } from "./part";

const bet = (kind: Remark["kind"], target: string, moves: number): Remark => ({
  n: 1,
  seat: "p1",
  at: "",
  kind,
  target,
  moves,
});
const deaths = [
  { n: 5, seats: ["p1"] },
  { n: 20, seats: ["p2", "p3"] },
  { n: 30, seats: ["p4"] },
];

test.each([
  ["bet_death", "p2", 5, undefined, "won"],
  ["bet_death", "p3", 19, undefined, "won"],
  ["bet_death", "p4", 19, undefined, "lost"],
  ["bet_death", "p4", 20, undefined, "won"],
  ["bet_death", "p5", 30, undefined, "open"],
  ["bet_death", "p5", 30, [], "lost"],
  ["bet_winner", "p4", 5, undefined, "lost"],
  ["bet_winner", "p5", 5, undefined, "open"],
  ["bet_winner", "p5", 5, ["p5"], "won"],
  ["bet_winner", "p5", 5, [], "lost"],
] as const)("%s on %s after %i moves, with the winners %j, is %s", (kind, target, moves, winners, outcome) => {
  const remarks = [bet("threat", target, moves), bet(kind, target, moves)];
  expect(settle(remarks, deaths, winners).map((each) => each.outcome)).toEqual([outcome]);
});

test.each([2, 3, 4, 5, 6])("%i bots differ in temper, and keep it as they move along", (seats) => {
  const cast = (game: number, moved: number) =>
    Array.from({ length: seats }, (_, seat) => castNumber((seat + moved) % seats, seats, { first: "abc", game }));
  expect(new Set(cast(1, 0).map((number) => number % 6)).size).toBe(seats);
  for (let game = 2; game < 15; game++) expect(cast(game, game - 1)).toEqual(cast(1, 0));
});

test("lots for one move after another come up as often as their chance", () => {
  const drawn = Array.from({ length: 2000 }, (_, move) => lot("table", move, "p2")).filter((value) => value < 0.35);
  expect(drawn.length / 2000).toBeCloseTo(0.35, 1);
});

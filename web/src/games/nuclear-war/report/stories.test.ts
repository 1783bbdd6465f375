import { expect, test } from "vitest";
import type { GameEvent, State } from "../../../api/games/nuclear-war";
import { chronicleOf } from "./chronicle";
import { lead, stories, turningPoints } from "./stories";

const seats = ["p1", "p2", "p3"];
const event = (kind: string, data: object) => ({ kind, data }) as GameEvent;
const loss = (seat: string, amount: number) => event("loss", { seat, amount });
const strike = (seat: string, other: string, dead: number) => [
  event("attack", { seat, other, warhead: "w10", carrier: "atlas" }),
  ...(dead ? [loss(other, dead)] : []),
];
const broadcast = (seat: string, other: string, amount: number) => [
  event("propaganda", { seat, other, card: "prop5" }),
  loss(other, amount),
  event("gain", { seat, amount }),
];
const death = (seat: string, other: string, cause: string) => event("death", { seat, other, cause, card: "w10" });

/** A game of one step a day, which leaves these populations. */
function game(left: number[], ...days: GameEvent[][]) {
  const state = (turns: number, people: number[]) =>
    ({ turns, players: people.map((population) => ({ population, alive: population > 0 })) }) as State;
  const steps = days.map((events, i) => ({ n: i + 1, by: "", events, state: state(i + 2, left) }));
  return chronicleOf({ opening: state(1, [50, 50, 50]), steps });
}

test.each([
  ["force", [30, 0, 0], "p1", [...strike("p1", "p2", 9), death("p2", "p1", "attack")]],
  ["pyrrhic", [2, 0, 0], "p1", [...strike("p1", "p2", 9), death("p2", "p1", "attack")]],
  ["bystander", [30, 0, 0], "p1", [...strike("p1", "p3", 9), death("p2", "p3", "retaliation")]],
  ["pacifist", [30, 0, 0], "p1", [...broadcast("p1", "p2", 5), death("p2", "p1", "propaganda")]],
  ["nobody", [0, 0, 0], undefined, [death("p1", "p2", "retaliation")]],
  ["doomsday", [0, 0, 0], undefined, [death("p1", "p2", "doomsday")]],
  ["stopped", [9, 9, 0], undefined, [death("p3", "p2", "attack")]],
])("the headline %s", (key, left, winner, events) => {
  expect(lead(game(left, events), winner).headline.key).toBe(key);
});

test("those who change country are not counted as dead", () => {
  const { deeds } = game([], broadcast("p1", "p2", 10), strike("p2", "p1", 4));
  expect(deeds).toMatchObject([
    { dead: 0, moved: 10 },
    { dead: 4, moved: 0, day: 2 },
  ]);
});

test("no strike is two stories, and a dead country's salvo is one", () => {
  const chronicle = game(
    [],
    [...strike("p1", "p2", 25), death("p2", "p1", "attack")],
    [...strike("p2", "p1", 3), ...strike("p2", "p3", 4), death("p3", "p2", "retaliation")],
  );
  expect(stories(chronicle, seats, () => true)).toMatchObject([
    { key: "first", seat: "p1", amount: 25 },
    { key: "revenge_fatal", seat: "p2", other: "p3", count: 2, amount: 7 },
  ]);
});

test("a turning point names the day's largest deed, and small changes are none", () => {
  const chronicle = game([], strike("p1", "p2", 2), [...broadcast("p3", "p2", 2), ...strike("p3", "p1", 20)]);
  expect(turningPoints(chronicle, (move) => [0.4, 0.43, 0.1][move] ?? 0)).toMatchObject([
    { news: { key: "market.strike", seat: "p3", amount: 20, day: 2 }, price: { key: "market.down", now: 0.1 } },
  ]);
});

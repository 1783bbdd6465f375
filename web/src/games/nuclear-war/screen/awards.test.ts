import { expect, test } from "vitest";
import type { GameEvent, State } from "../../../api/games/nuclear-war";
import type { Names } from "../shapes";
import { awards } from "./awards";

const event = (kind: string, data: object) => ({ kind, data }) as GameEvent;
const attack = (seat: string, other: string, warhead = "w10") => event("attack", { seat, other, warhead });
const strike = (seat: string, other: string, amount: number) => [
  attack(seat, other),
  event("roll", { seat, other, amount }),
  ...(amount ? [event("loss", { seat: other, amount })] : []),
];
const stopped = (seat: string, other: string, warhead: string) => [
  attack(seat, other, warhead),
  event("intercept", { seat: other, other: seat, card: "anti-s" }),
];

function winners(...moves: GameEvent[][]) {
  const state = { turns: 1 } as State;
  const steps = moves.map((events, index) => ({ n: index + 1, by: "", events, state }));
  const warheads = [10, 50].map((megatons) => ({ id: `w${megatons}`, megatons }));
  const setting = { seats: ["p1", "p2", "p3"], edition: { warheads } } as Names;
  return awards({ opening: state, steps }, setting).map(({ title, seat }) => `${title.replace("award.", "")} ${seat}`);
}

test("a game in which nothing happened has no awards", () => {
  expect(winners()).toEqual([]);
});

test("the best interception is the heaviest, and is no dud", () => {
  expect(winners(stopped("p1", "p2", "w10"), stopped("p1", "p3", "w50"))).toEqual(["interception p3"]);
});

test("everybody is mentioned before anybody is twice", () => {
  const game = [strike("p1", "p2", 9), strike("p1", "p3", 0), strike("p3", "p2", 4)];
  expect(winners(...game)).toEqual(["kills p1", "target p2", "duds p1"]);
});

test("the end of the world is no dud", () => {
  const death = event("death", { seat: "p2", other: "p1", cause: "doomsday" });
  expect(winners([...strike("p1", "p2", 0), event("doomsday", { seat: "p1" }), death])).toEqual(["doomsday p1"]);
});

import { expect, test } from "vitest";
import type { PlayerView, State } from "../../../api/games/nuclear-war";
import { likelyPopulations } from "./likely";

const edition = {
  population: [
    { value: 2, copies: 3 },
    { value: 10, copies: 1 },
  ],
};
const stateOf = (player: Partial<PlayerView>, redeals?: number) =>
  ({ redeals, players: [{ population: null, alive: true, dealt: 5, gained: 0, lost: 0, ...player }] }) as State;
const last = { state: stateOf({ lost: 5 }), help: { ranges: [{ least: 1, most: 45, likely: 18 }] } };
const likely = (state: State) => likelyPopulations(edition, state, last)[0];

test("the last estimate follows gains and losses, and a living country keeps some people", () => {
  expect(likely(last.state)).toBe(18);
  expect(likely(stateOf({ lost: 15, gained: 2 }))).toBe(10);
  expect(likely(stateOf({ lost: 40 }))).toBe(4);
  expect(likely(stateOf({ lost: 40, population: 0, alive: false }))).toBe(0);
});

test("a new deal is taken to be an average one, and a position gives no figure", () => {
  expect(likelyPopulations(edition, stateOf({ lost: 3 }))).toEqual([17]);
  expect(likely(stateOf({}, 1))).toBe(20);
  expect(likely(stateOf({ dealt: 0 }))).toBeUndefined();
});

import type { Edition } from "../../../api/games/nuclear-war";

/** The lessons' own edition, in full, so that retuning a built-in one breaks none of them. */
export const edition: Partial<Edition> = {
  name: "tutorial",
  population: [
    { value: 1, copies: 10 },
    { value: 2, copies: 10 },
    { value: 5, copies: 10 },
    { value: 10, copies: 6 },
    { value: 25, copies: 4 },
  ],
  deal: [15, 10, 8, 7, 6],
  warheads: [
    { id: "w10", copies: 19, megatons: 10, kills: 2 },
    { id: "w20", copies: 10, megatons: 20, kills: 5 },
    { id: "w50", copies: 4, megatons: 50, kills: 10 },
  ],
  carriers: [
    { id: "polaris", copies: 9, capacity: 10 },
    { id: "atlas", copies: 9, capacity: 20 },
    { id: "saturn", copies: 3, capacity: 100 },
    { id: "b70", copies: 6, capacity: 50, bomber: true },
  ],
  anti_missiles: [
    { id: "anti-p", copies: 1, stops: ["polaris"] },
    { id: "anti-a", copies: 1, stops: ["polaris", "atlas"] },
  ],
  propaganda: [
    { id: "prop5", copies: 12, amount: 5 },
    { id: "prop10", copies: 6, amount: 10 },
  ],
  secrets: [
    { id: "skip-self", copies: 1, effect: "skip-self" },
    { id: "kill10", copies: 1, effect: "kill", amount: 10, top: true },
  ],
  chance: "dice",
  results: [
    { id: "misfire", times: 0, sums: [2], share: 5, carrier_lost: true },
    { id: "dud", times: 0, sums: [3], share: 5 },
    { id: "minus2", times: 1, add: -2, sums: [5], share: 13 },
    { id: "plus0", times: 1, sums: [4, 10], share: 14 },
    { id: "plus1", times: 1, add: 1, sums: [6], share: 13 },
    { id: "plus2", times: 1, add: 2, sums: [7], share: 14 },
    { id: "plus5", times: 1, add: 5, sums: [8], share: 13 },
    { id: "plus10", times: 1, add: 10, sums: [9], share: 13 },
    { id: "double", times: 2, sums: [11], share: 5 },
    { id: "triple", times: 3, sums: [12], share: 5 },
  ],
};

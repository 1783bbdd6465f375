// What a restless person does, as data that a seed generates.
import fc from "fast-check";

/** Which of the things on offer is meant. */
const pick = fc.nat(9999);

const plain = <Kind extends string>(...kinds: Kind[]) => fc.record({ kind: fc.constantFrom(...kinds) });
const tap = <Kind extends string>(kind: Kind) => fc.record({ kind: fc.constant(kind), pick });

const action = fc.oneof(
  { weight: 22, arbitrary: tap("tap what is invited") },
  { weight: 6, arbitrary: tap("tap the board") },
  { weight: 3, arbitrary: tap("tap anything") },
  {
    weight: 5,
    arbitrary: fc.record({ kind: fc.constant("double tap" as const), pick, gap: fc.integer({ min: 60, max: 300 }) }),
  },
  { weight: 3, arbitrary: plain("hint", "follow a hint") },
  { weight: 5, arbitrary: plain("back", "back", "forward", "reload") },
  { weight: 3, arbitrary: plain("undo") },
  { weight: 2, arbitrary: plain("look at the review") },
  { weight: 1, arbitrary: plain("say something") },
  {
    weight: 2,
    arbitrary: fc.record({
      kind: fc.constantFrom("cut the network", "lose answers"),
      ending: fc.constantFrom("reload", "reload", "back", "patience"),
    }),
  },
);

export type Action = typeof action extends fc.Arbitrary<infer Each> ? Each : never;

export function generateActions(seed: number, count: number): Action[] {
  return fc.sample(action, { seed, numRuns: count, unbiased: true });
}

// An edition lists the rolls under each result; a printed table, and the editor, give the result for each roll.
// The engine's throws say where to look.
import type { ResultDraft, ThrowLayout } from "../../../api/games/nuclear-war";

type Dice = ThrowLayout["dice"];

const same = (a: Dice, b: Dice) => a[0] === b[0] && a[1] === b[1];

export const facesOf = (throws: ThrowLayout[]) => [...new Set(throws.map(({ dice }) => dice[0]))];

export const sumsOf = (throws: ThrowLayout[]) => [...new Set(throws.map(({ sum }) => sum))];

/** A result's place in the list, or -1. */
export const resultOfSum = (results: ResultDraft[], sum: number) =>
  results.findIndex((result) => result.sums?.includes(sum));

/** Likewise, in a table by pairs. */
export function resultOfPair(throws: ThrowLayout[], results: ResultDraft[], roll: Dice): number {
  const sought = throws.find(({ dice }) => same(dice, roll))?.pairs ?? [];
  const places = sought.map((pair) => results.findIndex(({ pairs }) => pairs?.some((listed) => same(listed, pair))));
  return places.find((place) => place >= 0) ?? -1;
}

export function withSums(
  throws: ThrowLayout[],
  results: ResultDraft[],
  placeOf: (sum: number) => number,
): ResultDraft[] {
  return results.map((result, place) => ({ ...result, sums: sumsOf(throws).filter((sum) => placeOf(sum) === place) }));
}

/** Lists only the throws that do not already have their result from an earlier one. */
export function withPairs(
  throws: ThrowLayout[],
  results: ResultDraft[],
  placeOf: (roll: ThrowLayout) => number,
): ResultDraft[] {
  const written = results.map((result) => ({ ...result, pairs: [] as Dice[] }));
  for (const roll of throws) {
    const place = placeOf(roll);
    if (resultOfPair(throws, written, roll.dice) !== place) written[place]?.pairs.push([...roll.dice]);
  }
  return written;
}

export const orderMatters = (throws: ThrowLayout[], results: ResultDraft[]) =>
  throws.some(({ dice: [a, b] }) => resultOfPair(throws, results, [a, b]) !== resultOfPair(throws, results, [b, a]));

/** Gives a table by pairs, or a spinner, that has never been filled in the odds of the sums. */
export function readiedFor(throws: ThrowLayout[], chance: string, results: ResultDraft[]): ResultDraft[] {
  if (chance === "pairs" && !results.some(({ pairs }) => pairs?.length)) {
    return withPairs(throws, results, ({ sum }) => resultOfSum(results, sum));
  }
  if (chance !== "spinner" || results.some(({ share }) => share)) return results;
  const ways = (place: number) => throws.filter(({ sum }) => resultOfSum(results, sum) === place).length;
  return results.map((result, place) => ({ ...result, share: ways(place) }));
}

// An edition lists the rolls under each result; a printed table, and the editor, give the result for each roll.
import type { ResultDraft } from "../../../api/games/nuclear-war";

export const faces = [1, 2, 3, 4, 5, 6];
export const sums = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const allPairs = faces.flatMap((first) => faces.map((second) => [first, second] as const));

/** A result's place in the list, or -1. */
export const resultOfSum = (results: ResultDraft[], sum: number) =>
  results.findIndex((result) => result.sums?.includes(sum));

/** A pair that is not listed takes the result of its reverse. */
export function resultOfPair(results: ResultDraft[], first: number, second: number): number {
  const listing = (a: number, b: number) =>
    results.findIndex(({ pairs }) => pairs?.some((pair) => pair[0] === a && pair[1] === b));
  const own = listing(first, second);
  return own < 0 ? listing(second, first) : own;
}

export function withSums(results: ResultDraft[], placeOf: (sum: number) => number): ResultDraft[] {
  return results.map((result, place) => ({ ...result, sums: sums.filter((sum) => placeOf(sum) === place) }));
}

export function withPairs(results: ResultDraft[], placeOf: (first: number, second: number) => number): ResultDraft[] {
  const needed = allPairs.filter(([a, b]) => a <= b || placeOf(a, b) !== placeOf(b, a));
  return results.map((result, place) => ({
    ...result,
    pairs: needed.filter(([a, b]) => placeOf(a, b) === place).map((pair) => [...pair]),
  }));
}

export const orderMatters = (results: ResultDraft[]) =>
  allPairs.some(([a, b]) => resultOfPair(results, a, b) !== resultOfPair(results, b, a));

/** Gives a table by pairs, or a spinner, that has never been filled in the odds of the sums. */
export function readiedFor(chance: string, results: ResultDraft[]): ResultDraft[] {
  if (chance === "pairs" && !results.some(({ pairs }) => pairs?.length)) {
    return withPairs(results, (a, b) => resultOfSum(results, a + b));
  }
  if (chance !== "spinner" || results.some(({ share }) => share)) return results;
  const ways = (place: number) => allPairs.filter(([a, b]) => resultOfSum(results, a + b) === place).length;
  return results.map((result, place) => ({ ...result, share: ways(place) }));
}

/** Repeatable random choices, for tests. */
export function seeded(seed: number) {
  let state = seed;
  const below = (bound: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, pick: <T>(choices: readonly T[]) => choices[below(choices.length)] as T };
}

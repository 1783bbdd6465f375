/** The keys whose values have an entry for each table, puzzle or game. */
const maps = ["tables", "puzzles", "levels"];

/** What tells an entry of a stored list from the others. */
function identity(entry: unknown): unknown {
  if (Array.isArray(entry)) return entry[0];
  const { key, id, table } = Object(entry);
  return key ?? id ?? table ?? entry;
}

/** A stored value with what another copy adds to it. Where both have something to say, `ours` stands. */
export function merged(key: string, ours: unknown, theirs: unknown): unknown {
  if (Array.isArray(ours) && Array.isArray(theirs)) {
    const known = new Set(ours.map(identity));
    return [...theirs.filter((entry) => !known.has(identity(entry))), ...ours];
  }
  if (maps.includes(key) && ours instanceof Object && theirs instanceof Object) return { ...theirs, ...ours };
  return ours === "" ? theirs : (ours ?? theirs);
}

/** A name as it strikes the eye: case, width, spaces and invisible characters make no difference. */
export const likeness = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");

/** What to call each seat: its player's name, with the seat's own label wherever that name could be taken for another's. */
export function distinctNames(players: [seat: string, name: string][], labelOf: (seat: string) => string) {
  const named = (clashes: (seat: string, name: string) => boolean) =>
    new Map(
      players.map(([seat, name]) => [
        seat,
        !likeness(name) ? labelOf(seat) : clashes(seat, name) ? `${name} (${labelOf(seat)})` : name,
      ]),
    );
  const names = named((seat, name) =>
    players.some(
      ([other, theirs]) => other !== seat && [theirs, labelOf(other)].map(likeness).includes(likeness(name)),
    ),
  );
  // Somebody may have typed the very name that a label makes.
  return new Set([...names.values()].map(likeness)).size === names.size ? names : named(() => true);
}

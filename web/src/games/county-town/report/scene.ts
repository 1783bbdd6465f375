import type { State } from "../../../api/games/county-town";
import type { Fight, Travel } from "./chronicle";
import type { Ground } from "./ground";

/** What the maps of one turn show: where the units ended it, how they got there, and where they fought. */
export interface Scene {
  ground: Ground;
  state: State;
  travels: Travel[];
  fights: Fight[];
}

/** The spaces in which something happened. */
export const busySpaces = ({ travels, fights }: Scene) => [
  ...travels.flatMap(({ path }) => path),
  ...fights.flatMap(({ space, attackers, before }) => [space, ...attackers.flatMap((id) => before.units[id] ?? [])]),
];

/** The spaces that an edition's own goal is about. */
export const flagged = ({ layout: { goal } }: Ground) => [...(goal?.take ?? []), ...(goal?.clear ?? [])];

// Where a position comes from, and how it follows its edition.

import type { Help, State } from "../../../api/games/county-town";
import type { Setup, Work } from "../../../editor/part";
import { withValue } from "../../../editor/paths";
import type { Edition, Position } from "./draft";

/** A new one has the regulars on their starting hexes. */
export function positionOf({ units }: Edition, made?: Partial<Position>): Position {
  if (made) return { ...made, units: made.units ?? {}, disrupted: made.disrupted ?? [] };
  const starting = Object.fromEntries(units.flatMap(({ id, at }) => (at ? [[id, at]] : [])));
  return { phase: "china-move", units: starting, disrupted: [] };
}

export function followRename(work: Work<Edition, Position>, _item: string, from: string, to: string) {
  const { position } = work;
  const { goal, units: counters } = work.edition;
  if (counters.some(({ id }) => id === from)) return work;
  const follow = (id: string) => (id === from ? to : id);
  const edition = goal?.eliminate
    ? withValue(work.edition, "goal.eliminate", goal.eliminate.map(follow))
    : work.edition;
  if (!position) return { ...work, edition };
  const units = Object.fromEntries(Object.entries(position.units).map(([id, space]) => [follow(id), space]));
  return { edition, position: { ...position, units, disrupted: position.disrupted?.map(follow) ?? [] } };
}

export const setup: Setup<Edition, Position> = {
  players: () => 2,
  viewer: "mover",
  suggested: ({ help }) => (help as Help | undefined)?.suggested,
  positionAt({ state }) {
    const { phase, units, disrupted } = state as State;
    return phase === "setup" || phase === "over" ? undefined : { phase, units, disrupted };
  },
};

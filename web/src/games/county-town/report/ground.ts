// Where things are, for telling and drawing a battle.
import type { Layout, Side, SpaceLayout, State, UnitLayout } from "../../../api/games/county-town";

export function groundOf(layout: Layout) {
  const spaces = new Map(layout.spaces.map((space) => [space.id, space]));
  const units = new Map(layout.units.map((unit) => [unit.id, unit]));
  const space = (id = "") => spaces.get(id) ?? layout.town;
  const inTown = (id?: string) => Boolean(spaces.get(id ?? "")?.inset);
  /** The hex of the main map that a space lies in. */
  const hex = (id?: string): SpaceLayout => (inTown(id) ? layout.town : space(id));
  return {
    layout,
    space,
    hex,
    inTown,
    atTown: (id?: string) => inTown(id) || Boolean(spaces.get(id ?? "")?.ring),
    unit: (id: string) => units.get(id) as UnitLayout,
    /** In hexes of the main map; by default from the town. */
    distance(from?: string, to?: string) {
      const rows = Math.abs(hex(from).y - hex(to).y) / Math.sqrt(0.75);
      return Math.round(Math.max(rows, Math.abs(hex(from).x - hex(to).x) + rows / 2));
    },
    onMap: (state: State, side: Side) => layout.units.filter((unit) => unit.side === side && state.units[unit.id]),
    /** The units that China has to eliminate. */
    targets: layout.goal?.eliminate ?? layout.units.filter(({ raiders }) => raiders).map(({ id }) => id),
  };
}

export type Ground = ReturnType<typeof groundOf>;

export const enemyOf = (side: Side): Side => (side === "china" ? "japan" : "china");

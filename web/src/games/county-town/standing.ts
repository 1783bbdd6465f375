// Counts of what is on the map, for the chart.

import type { Layout, Side, State } from "../../api/games/county-town";
import type { Gauge } from "../../shell/game";
import { t } from "../../shell/i18n";
import { faceNow, seatLabel } from "./names";
import type { CountyTown, GameSetting } from "./types";

export const sides: Side[] = ["china", "japan"];

function inTown(layout: Layout, state: State, side: Side): number {
  const town = layout.spaces.filter((space) => space.inset).map((space) => space.id);
  return layout.units.filter((unit) => unit.side === side && town.includes(state.units[unit.id] ?? "")).length;
}

function strength(layout: Layout, state: State, side: Side): number {
  return layout.units
    .filter((unit) => unit.side === side && !state.eliminated.includes(unit.id))
    .reduce((sum, unit) => sum + faceNow(layout, state, unit.id).strength, 0);
}

export function gauges({ layout }: GameSetting): Gauge<CountyTown>[] {
  const gauge = (title: string, count: typeof inTown) => ({
    title: t(title),
    lines: sides.map((seat) => ({ label: seatLabel(seat), seat, value: (state: State) => count(layout, state, seat) })),
  });
  return [gauge("gauge.town", inTown), gauge("gauge.strength", strength)];
}

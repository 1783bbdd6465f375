import type { Layout, SpaceLayout, State, UnitLayout } from "../../api/games/county-town";
import type { Phrase } from "../../shell/game";
import { hasMessage, localName, t } from "../../shell/i18n";
import type { Face } from "./art/Counter";
import type { MapText } from "./art/MapArt";
import type { GameSetting } from "./types";

export const findUnit = (layout: Layout, id: string) => layout.units.find((unit) => unit.id === id);

const findSpace = (layout: Layout, id: string) => layout.spaces.find((space) => space.id === id);

export const seatLabel = (seat: string) => t(`seat.${seat}`);

export function unitName(layout: Layout, id: string): string {
  const names = findUnit(layout, id)?.name;
  return localName(names, names?.en || names?.zh || names?.ja || id);
}

/** The name of a village, an entry or a town space, or "". */
export function placeName(layout: Layout, id: string): string {
  const names = findSpace(layout, id)?.name;
  return localName(names, hasMessage(`space.${id}`) ? t(`space.${id}`) : names?.en || names?.zh || names?.ja || "");
}

/** What a sentence calls a space: a hex by its number, a town space by its name. */
export const spaceName = (layout: Layout, id: string) => (findSpace(layout, id)?.inset ? placeName(layout, id) : id);

export const terrainName = (space: Pick<SpaceLayout, "terrain" | "level">) =>
  t(`terrain.${space.terrain}`, { level: space.level });

export function describeSpace(layout: Layout, space: SpaceLayout): string {
  return [
    spaceName(layout, space.id),
    !space.inset && placeName(layout, space.id),
    terrainName(space),
    space.road && t("terrain.road"),
    space.entry && t("terrain.entry"),
    space.link && t("terrain.link", { space: spaceName(layout, space.link) }),
  ]
    .filter(Boolean)
    .join(t("comma"));
}

export function faceOf(layout: Layout, unit: UnitLayout, back = false): Face {
  const [strength, movement] = (back && unit.back) || unit.front;
  return {
    faction: unit.faction,
    symbol: unit.raiders ? "raiders" : unit.symbol,
    name: unitName(layout, unit.id),
    strength,
    movement,
    back,
    fillsHex: unit.points > 1 && !back,
    defenceOnly: unit.defence_only,
    start: back ? undefined : unit.at,
  };
}

export function describeFigures(face: Face): string {
  return [
    t(`faction.${face.faction}`),
    t("unit.strength", { value: face.strength }),
    t("unit.movement", { value: face.movement }),
    face.back && t("unit.disrupted"),
    face.defenceOnly && t("unit.defence_only"),
  ]
    .filter(Boolean)
    .join(t("comma"));
}

/** The side of a unit's counter that shows now. */
export function faceNow(layout: Layout, state: State, id: string): Face {
  return faceOf(layout, findUnit(layout, id) as UnitLayout, state.disrupted.includes(id));
}

export function describeUnit(layout: Layout, state: State, id: string): string {
  const face = faceNow(layout, state, id);
  return t("unit.described", { unit: face.name, figures: describeFigures(face) });
}

/** Puts names in place of the ids among a phrase's or an event's arguments. */
export function nameArgs({ args = {} }: Pick<Phrase, "args">, { layout }: Pick<GameSetting, "layout">) {
  const name = (key: string, value: unknown) => {
    if (key === "unit" || key === "other") return unitName(layout, String(value));
    if (key === "space" || key === "via" || key === "from") return spaceName(layout, String(value));
    return key === "seat" ? seatLabel(String(value)) : value;
  };
  return Object.fromEntries(Object.entries(args).map(([key, value]) => [key, name(key, value)]));
}

/** The words printed on the sheet. `place` names a village, an entry or a gate. */
export function mapText(place: (space: string) => string): MapText {
  return {
    title: t("map.title"),
    subtitle: t("map.subtitle"),
    town: t("map.town"),
    inset: t("map.inset"),
    place,
    legend: [
      [t("terrain.plain"), t("map.key.plain")],
      [t("terrain.hills", { level: 1 }), t("map.key.hills1")],
      [t("terrain.hills", { level: 2 }), t("map.key.hills2")],
      [t("terrain.hills", { level: 3 }), t("map.key.hills3")],
      [t("terrain.road"), t("map.key.road")],
      [t("terrain.village"), t("map.key.village")],
    ],
  };
}

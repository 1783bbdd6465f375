// Changes to the map. None of them judges the result: the server does.
import { distance, HEX, hexCentre, hexId, type Point, parseHex } from "../../art/geometry";
import { laySheet, type Sheet } from "../../art/sheet";
import type { Edition } from "../draft";

export const mapKeys = ["rows", "town", "entries", "hills1", "hills2", "hills3", "roads", "villages", "place_names"];

/** The grid that hexes can be named on. */
export const rowLetters = [..."ABCDEFGHIJKL"];
const lastColumn = 20;

export const gridHexes = rowLetters.flatMap((_, row) =>
  Array.from({ length: lastColumn }, (_, index) => ({ id: hexId(row, index + 1), ...hexCentre(row, index + 1) })),
);

export const gridHex = (id: string) => gridHexes.find((hex) => hex.id === id);

/** Lays out as much of a draft as can be drawn, whatever its mistakes. */
export function sheetOf(edition: Edition): Sheet {
  const held = (column: number) => Math.min(Math.max(column, 1), lastColumn);
  const rows = Object.entries(edition.rows).filter(([letter]) => rowLetters.includes(letter));
  const data = { ...edition, rows: Object.fromEntries(rows.map(([letter, span]) => [letter, span.map(held)])) };
  const town = gridHex(edition.town) ? edition.town : "A1";
  const drawn = laySheet({ ...data, town });
  // A road of which nothing is left on the map cannot be drawn.
  const roads = edition.roads.filter((road) => road.some((id) => drawn.spaces.has(id)));
  return { ...drawn, data: { ...drawn.data, roads } };
}

export const without = (list: string[], id: string) => list.filter((other) => other !== id);

export function withLevel(edition: Edition, hex: string, level: number): Edition {
  const hills = (list: string[], own: number) => {
    if (own !== level) return without(list, hex);
    return list.includes(hex) ? list : [...list, hex];
  };
  const { hills1, hills2, hills3 } = edition;
  return { ...edition, hills1: hills(hills1, 1), hills2: hills(hills2, 2), hills3: hills(hills3, 3) };
}

/** Takes a village or an entry away, and with the last of the two its name. */
export function withoutPlace(edition: Edition, list: "villages" | "entries", hex: string): Edition {
  const next = { ...edition, [list]: without(edition[list], hex) };
  if (next.villages.includes(hex) || next.entries.includes(hex)) return next;
  const { [hex]: _, ...place_names } = edition.place_names ?? {};
  return { ...next, place_names };
}

/** The town spaces that the inset draws with a gate. */
const gates = ["TW", "TE"];

/** The spaces next to one. The town is entered and left only by `doors`. */
function touching(sheet: Sheet, id: string, doors: string[]): string[] {
  const here = sheet.spaces.get(id);
  const beside = [...sheet.spaces.values()].filter(
    (space) => here && space !== here && space.inTown === here.inTown && distance(space, here) < HEX * 1.1,
  );
  const open = sheet.links.filter(({ space }) => doors.includes(space.id));
  const linked = open.flatMap(({ space, hex }) => (space === here ? hex : hex === here ? space : []));
  return [...beside, ...linked].map((space) => space.id);
}

/** The spaces after `from` on a shortest and straightest way to `to`; just `to` if there is none. */
export function wayBetween(sheet: Sheet, from: string, to: string): string[] {
  // A road goes through the wall only at a space that was chosen for it.
  const doors = [...gates, from, to];
  const steps = new Map([[to, 0]]);
  for (const [id, count] of steps) {
    if (id === from) break;
    for (const next of touching(sheet, id, doors)) if (!steps.has(next)) steps.set(next, count + 1);
  }
  const onMap = (id: string): Point => {
    const space = sheet.spaces.get(id);
    return space && !space.inTown ? space : sheet.town;
  };
  const detour = (id: string) => distance(onMap(from), onMap(id)) + distance(onMap(id), onMap(to));
  const way: string[] = [];
  for (let here = from; here !== to; way.push(here)) {
    const left = (steps.get(here) ?? 0) - 1;
    const onward = touching(sheet, here, doors).filter((id) => steps.get(id) === left);
    here = onward.sort((a, b) => detour(a) - detour(b))[0] ?? to;
  }
  return way;
}

/** Carries on the last road if it ends at `from`, and otherwise starts one there. */
export function withRoad(edition: Edition, from: string, way: string[]): Edition {
  const { roads } = edition;
  const last = roads.at(-1);
  if (last?.at(-1) === from) return { ...edition, roads: [...roads.slice(0, -1), [...last, ...way]] };
  return { ...edition, roads: [...roads, [from, ...way]] };
}

type Cut = (id: string, road: number, place: number) => "remove" | "break before" | undefined;

/** Cuts roads into pieces, and keeps those that still join two spaces. */
export function cutRoads(edition: Edition, cut: Cut): Edition {
  const roads = edition.roads.flatMap((road, index) => {
    const pieces: string[][] = [[]];
    road.forEach((id, place) => {
      const how = cut(id, index, place);
      if (how) pieces.push([]);
      if (how !== "remove") pieces.at(-1)?.push(id);
    });
    return pieces.filter((piece) => piece.length > 1);
  });
  return { ...edition, roads };
}

/** Stretches a row to a hex beyond it, or cuts it back from a hex in it to its nearer end. */
export function withEdgeAt(edition: Edition, hex: string): Edition {
  const column = parseHex(hex)?.column ?? 1;
  const letter = hex.charAt(0);
  const { [letter]: span, ...others } = edition.rows;
  let [first, last] = span ?? [column, column];
  if (!span || column < first || column > last) [first, last] = [Math.min(first, column), Math.max(last, column)];
  else if (column - first < last - column) first = column + 1;
  else last = column - 1;
  return { ...edition, rows: first > last ? others : { ...edition.rows, [letter]: [first, last] } };
}

export const isRemovable = (path: string) => /^(entries|hills\d|roads|villages)\[|^place_names\.[^.]+$/.test(path);

/** Takes out the hills, villages, entries, names and stretches of road that faults point at. */
export function withoutFaulty(edition: Edition, faults: { path: string; key: string }[]): Edition {
  const at = (path: string) => faults.find((fault) => fault.path === path);
  const kept = (key: "entries" | "hills1" | "hills2" | "hills3" | "villages") => ({
    [key]: edition[key].filter((_, index) => !at(`${key}[${index}]`)),
  });
  const names = Object.entries(edition.place_names ?? {}).filter(([hex]) => !at(`place_names.${hex}`));
  const cut = cutRoads(edition, (_, road, place) => {
    const key = at(`roads[${road}][${place}]`)?.key;
    if (key) return /road_gap|listed_twice/.test(key) ? "break before" : "remove";
  });
  const lists = (["entries", "hills1", "hills2", "hills3", "villages"] as const).map(kept);
  return Object.assign({ ...cut, place_names: Object.fromEntries(names) }, ...lists);
}

import { type Box, boxAround, distance, HEX, hexCentre, hexId, type Point, parseHex, towards } from "./geometry";

/** The part of an edition that the map is drawn from. Names that are not on the map are skipped. */
export interface MapData {
  rows: Record<string, readonly number[]>;
  town: string;
  turns?: number;
  entries?: readonly string[] | null;
  hills1?: readonly string[] | null;
  hills2?: readonly string[] | null;
  hills3?: readonly string[] | null;
  roads?: readonly (readonly string[])[] | null;
  villages?: readonly string[] | null;
}

export interface Space extends Point {
  id: string;
  level: number;
  inTown: boolean;
}

/** A link between a town space and a ring hex, which the inset repeats at `echo`. */
export interface Link {
  number: number;
  space: Space;
  hex: Space;
  echo: Point;
}

/** Where everything lies on the paper. */
export interface Sheet {
  data: MapData;
  /** The hexes by rows and then the town spaces; not the town's own hex. */
  spaces: Map<string, Space>;
  hexes: Space[];
  town: Point;
  inset: Point;
  links: Link[];
  box: Box;
  mapBox: Box;
  insetBox: Box;
  titleBox: Box;
  /** The part of the inset that is played in: the town and its ring. */
  townBox: Box;
  /** Where the turn track is printed, if it is. */
  trackBox?: Box;
}

/** Each outer town space, its bearing in the inset, and its ring hex's rows and columns from the town. */
const OUTER = [
  ["TW", 180, -1, -1],
  ["TNW", 240, -1, 0],
  ["TNE", 300, 0, 1],
  ["TE", 0, 1, 1],
  ["TSE", 60, 1, 0],
  ["TSW", 120, 0, -1],
] as const;

const ECHO_DISTANCE = 152;
const INSET_SIZE = { width: 392, height: 384 };
const TITLE_HEIGHT = 300;
const TRACK_HEIGHT = 36;
const MARGIN = 22;
const GAP = 14;

function hexesOf(data: MapData): Space[] {
  const levels = new Map(
    [data.hills1, data.hills2, data.hills3].flatMap((ids, i) => (ids ?? []).map((id) => [id, i + 1])),
  );
  return Object.keys(data.rows)
    .sort()
    .flatMap((letter) => {
      const row = letter.charCodeAt(0) - 65;
      const [first = 1, last = 0] = data.rows[letter] ?? [];
      return Array.from({ length: Math.max(0, last - first + 1) }, (_, i) => {
        const id = hexId(row, first + i);
        return { id, level: levels.get(id) ?? 0, inTown: false, ...hexCentre(row, first + i) };
      });
    })
    .filter((hex) => hex.id !== data.town);
}

/** As on the printed board: the inset on the left and the turn track along the top. */
function printedPlan(map: Box) {
  const insetBox = { x: map.x - INSET_SIZE.width + 8, y: map.y - TRACK_HEIGHT + 4, ...INSET_SIZE };
  const titleBox = { ...insetBox, y: insetBox.y + insetBox.height + GAP, height: TITLE_HEIGHT };
  const trackBox = { x: map.x + 30, y: insetBox.y, width: map.width - 60, height: TRACK_HEIGHT };
  return { insetBox, titleBox, trackBox };
}

/** The inset goes under the map, so that an upright screen shows the two together at a larger scale. */
function uprightPlan(map: Box) {
  const titleBox = { x: map.x + 8, y: map.y + map.height + 4, width: INSET_SIZE.width, height: TITLE_HEIGHT };
  return { insetBox: { x: titleBox.x + titleBox.width + GAP, y: titleBox.y, ...INSET_SIZE }, titleBox };
}

export function laySheet(data: MapData, upright = false): Sheet {
  const hexes = hexesOf(data);
  const { row, column } = parseHex(data.town) ?? { row: 0, column: 1 };
  const town = hexCentre(row, column);
  const mapBox = boxAround([...hexes, town], 62);
  const plan = upright ? uprightPlan(mapBox) : printedPlan(mapBox);
  const { insetBox } = plan;
  const inset = { x: insetBox.x + insetBox.width / 2, y: insetBox.y + insetBox.height / 2 + 8 };

  const spaces = new Map(hexes.map((hex) => [hex.id, hex]));
  spaces.set("TC", { id: "TC", level: 0, inTown: true, ...inset });
  const links: Link[] = [];
  OUTER.forEach(([id, bearing, rows, columns], i) => {
    const space = { id, level: 0, inTown: true, ...towards(inset, bearing, HEX) };
    spaces.set(id, space);
    const hex = spaces.get(hexId(row + rows, column + columns));
    if (hex) links.push({ number: i + 1, space, hex, echo: towards(inset, bearing, ECHO_DISTANCE) });
  });

  const ends = (box: Box) => [box, { x: box.x + box.width, y: box.y + box.height }];
  const panels = boxAround([insetBox, plan.titleBox].flatMap(ends), 8);
  const box = boxAround([mapBox, panels].flatMap(ends), MARGIN);
  const ring = OUTER.map(([, bearing]) => towards(inset, bearing, ECHO_DISTANCE));
  return { data, spaces, hexes, town, inset, links, box, mapBox, townBox: boxAround(ring, HEX / 2 + 2), ...plan };
}

/** Where the inset draws a space, if it does. */
export function insetPlace(sheet: Sheet, id: string): Point | undefined {
  const space = sheet.spaces.get(id);
  return space?.inTown ? space : sheet.links.find((link) => link.hex.id === id)?.echo;
}

/** Every place where a space is drawn: two for a ring hex, since the inset repeats it. */
export function placesOf(sheet: Sheet, id: string): Point[] {
  const space = sheet.spaces.get(id);
  const echo = sheet.links.find((link) => link.hex.id === id)?.echo;
  return space ? (echo ? [space, echo] : [space]) : [];
}

/** The space drawn at a point. The town's own hex counts. */
export function spaceAt(sheet: Sheet, point: Point): string | undefined {
  const places = [
    ...sheet.spaces.values(),
    { id: sheet.data.town, ...sheet.town },
    ...sheet.links.map((link) => ({ id: link.hex.id, ...link.echo })),
  ];
  const nearest = places.reduce((best, place) => (distance(place, point) < distance(best, point) ? place : best));
  return distance(nearest, point) < HEX * 0.58 ? nearest.id : undefined;
}

/** A route as the map shows it, with the town as one hex, and as the inset shows it, in unbroken runs. */
export function routeOf(sheet: Sheet, ids: readonly string[]): { map: Point[]; inset: Point[][] } {
  const map: Point[] = [];
  const inset: Point[][] = [[]];
  for (const id of ids) {
    const space = sheet.spaces.get(id);
    if (!space) continue;
    const onMap = space.inTown ? sheet.town : space;
    if (map.at(-1) !== onMap) map.push(onMap);
    const inInset = insetPlace(sheet, id);
    if (inInset) inset.at(-1)?.push(inInset);
    else inset.push([]);
  }
  return { map, inset: inset.filter((run) => run.length > 1) };
}

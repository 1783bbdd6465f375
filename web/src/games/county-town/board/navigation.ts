// Where the camera and the keyboard's cursor go.
import { type Box, boxAround, distance, HEX, type Point } from "../art/geometry";
import { placesOf, type Sheet } from "../art/sheet";
import { readMove } from "../log";
import type { Camera } from "./camera";
import type { Situation } from "./situation";

/** The scale at which counters can be read and hexes tapped on a phone. */
export const CLOSE_SCALE = 0.85;

export const inInset = (sheet: Sheet, box: Box) => box.x + box.width / 2 > sheet.insetBox.x;

/** Brings spaces into view, on the map or in the inset, moving the camera only if neither shows them. */
export function reveal(camera: Camera, sheet: Sheet, ids: readonly string[], margin = 38) {
  const spaces = ids.flatMap((id) => sheet.spaces.get(id) ?? []);
  if (spaces.length === 0) return;
  const insetPlaces = spaces.flatMap((space) => (space.inTown ? space : (placesOf(sheet, space.id)[1] ?? [])));
  const inset =
    insetPlaces.length === spaces.length || spaces.at(-1)?.inTown ? boxAround(insetPlaces, margin) : undefined;
  const map = boxAround(
    spaces.map((space) => (space.inTown ? sheet.town : space)),
    Math.max(margin, HEX),
  );
  const needsInset = inset && spaces.some((space) => space.inTown);
  if ((inset && camera.sees(inset)) || (!needsInset && camera.sees(map))) return;
  if (inset && (needsInset || inInset(sheet, camera.view))) {
    const whole = camera.scaleFor(sheet.insetBox);
    if (whole >= 0.7) return camera.show(sheet.insetBox, Math.min(whole, Math.max(camera.scale, CLOSE_SCALE)));
    return camera.show(inset, Math.min(Math.max(camera.scale, CLOSE_SCALE), camera.scaleFor(inset)));
  }
  camera.show(map, Math.min(Math.max(camera.scale, CLOSE_SCALE), camera.scaleFor(map)));
}

/** The spaces that the player should be looking at. */
export function centreOfAction(sheet: Sheet, now: Situation): string[] {
  const { step, view, hint, pointed } = now.props;
  const where = (id: string) => now.positions[id] ?? id;
  const fight = now.attack ?? view.state.fight;
  const told = (step?.events ?? []).flatMap(({ kind, data }) => {
    if (kind === "recovered" || (kind === "place" && step?.by === view.seat)) return [];
    return "path" in data ? data.path : "space" in data ? [data.space] : [];
  });
  const advised = hint.map(readMove).flatMap(({ unit, space }) => [where(unit), space].filter(Boolean));
  if (now.step === "place") return Object.keys(view.help?.room ?? {});
  if (fight && (view.state.fight || advised.length === 0)) return [...fight.attackers.map(where), ...told, fight.space];
  if (step) return told;
  const marked = advised.length > 0 ? advised : pointed.map(where);
  // A small screen cannot show a unit on the map and its goal in the inset: first the unit, and once it is in hand the goal.
  const [start = ""] = marked;
  const apart =
    !inInset(sheet, boxAround(placesOf(sheet, start).slice(-1), 0)) &&
    marked.some((id) => sheet.spaces.get(id)?.inTown);
  return apart && now.step === "move" && now.origin !== start ? [start] : marked;
}

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The space that an arrow key leads to. Up and down zigzag, and links lead into and out of the inset. */
export function stepCursor(sheet: Sheet, from: string, key: string): string | undefined {
  const direction = DIRECTIONS[key];
  const here = sheet.spaces.get(from);
  if (!direction || !here) return undefined;
  const inward = sheet.links.find((link) => link.hex === here)?.space.id;
  const around = here.inTown
    ? [...sheet.spaces.values(), ...sheet.links.map((link) => ({ ...link.echo, id: link.hex.id }))]
    : [...sheet.hexes, { ...sheet.town, id: inward ?? from }];
  const lean = Math.round((here.y - sheet.town.y) / (HEX * 0.866)) % 2 === 0 ? 1 : -1;
  const ahead = around
    .filter((place) => distance(place, here) < HEX * 1.5)
    .filter(
      (place) => ((place.x - here.x) * direction.x + (place.y - here.y) * direction.y) / distance(place, here) > 0.8,
    )
    .sort((a, b) => (b.x - a.x) * lean);
  return ahead[0]?.id ?? from;
}

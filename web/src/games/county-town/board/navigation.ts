// Where the camera and the keyboard's cursor go.
import { type Box, boxAround, centreOf, distance, HEX, type Point } from "../art/geometry";
import { insetPlace, placesOf, type Sheet } from "../art/sheet";
import type { Camera } from "./camera";

/** The scale at which counters can be read and hexes tapped on a phone. */
export const CLOSE_SCALE = 0.85;
/** The least scale at which a hex is the 44 px that a thumb needs. */
export const THUMB_SCALE = 0.69;
const MOST_TOWN_SCALE = 1.5;
/** The room left round a subject, from the centres of its outermost spaces. */
const MARGIN = 40;

/** Spaces to bring into view. Names that are not on the sheet are passed over. */
export interface Subject {
  spaces: readonly string[];
  /** More to show with them, if all of it is then still large enough for a thumb. */
  context?: readonly string[];
  /** Whether it is enough to see them, however small. */
  passing?: boolean;
}

type Lens = Pick<Camera, "scale" | "scaleFor" | "sees" | "show" | "view">;

/** Whether the screen is too small to play on the map and the inset together. */
export const isSmall = (camera: Lens, sheet: Sheet) => camera.scaleFor(sheet.box) * HEX < 32;

export const inInset = (sheet: Sheet, view: Box) =>
  distance(centreOf(view), sheet.inset) < sheet.insetBox.width / 2 &&
  view.width < sheet.mapBox.width + sheet.insetBox.width;

/** Whether a box is in view and, on a small screen, as large as a thumb needs or the screen allows. */
const showsWell = (camera: Lens, sheet: Sheet, box: Box) =>
  camera.sees(box) && (!isSmall(camera, sheet) || camera.scale > Math.min(THUMB_SCALE, camera.scaleFor(box)) - 0.001);

export const offers = (camera: Lens, sheet: Sheet, space: string) =>
  placesOf(sheet, space).some((place) => showsWell(camera, sheet, boxAround([place], 24)));

/** Shows the town and its ring whole or, where that would be too small to play in, the part round `part`. */
export function showTown(camera: Lens, sheet: Sheet, part = boxAround([sheet.inset], HEX)) {
  const whole = camera.scaleFor(sheet.townBox);
  if (whole >= THUMB_SCALE) camera.show(sheet.townBox, Math.min(whole, MOST_TOWN_SCALE));
  else camera.show(part, Math.min(THUMB_SCALE, camera.scaleFor(part)));
}

/** A box round some spaces where they lie, and another round them in the inset if it has them all. */
function boxesOf(sheet: Sheet, ids: readonly string[], margin: number) {
  const spaces = ids.flatMap((id) => sheet.spaces.get(id) ?? []);
  const places = spaces.flatMap(({ id }) => insetPlace(sheet, id) ?? []);
  const inset = places.length === spaces.length ? boxAround(places, HEX / 2 + 1) : undefined;
  return { plain: boxAround(spaces, margin), inset, walled: spaces.some((space) => space.inTown) };
}

/** Whether some spaces can be shown together, large enough for a thumb. */
export function fits(camera: Lens, sheet: Sheet, spaces: readonly string[]): boolean {
  const { plain, inset } = boxesOf(sheet, spaces, MARGIN);
  return camera.scaleFor(inset ?? plain) >= THUMB_SCALE;
}

/** Brings a subject into view, and leaves the camera alone if it shows that well already. */
export function reveal(camera: Lens, sheet: Sheet, { spaces, context = [], passing }: Subject, margin = MARGIN) {
  const wider = boxesOf(sheet, [...spaces, ...context], margin);
  const roomy = camera.sees(wider.plain) || camera.scaleFor(wider.inset ?? wider.plain) >= THUMB_SCALE;
  const { plain, inset, walled } = roomy ? wider : boxesOf(sheet, spaces, margin);
  const shown = (box: Box) => (passing ? camera.sees(box) : showsWell(camera, sheet, box));
  if (inset) {
    const whole = isSmall(camera, sheet) && camera.scaleFor(sheet.townBox) >= THUMB_SCALE;
    if (!shown(whole ? sheet.townBox : inset) && (walled || !shown(plain))) showTown(camera, sheet, inset);
  } else if (!shown(plain)) {
    const scale = inInset(sheet, camera.view) ? CLOSE_SCALE : Math.max(camera.scale, CLOSE_SCALE);
    camera.show(plain, Math.min(scale, camera.scaleFor(plain)));
  }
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

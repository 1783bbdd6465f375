import { type Box, distance, type Point, towards } from "../../art/geometry";

/** Where a photo lies on the sheet: its centre, its width, degrees clockwise, and percent. */
export interface Placement extends Point {
  width: number;
  angle: number;
  opacity: number;
}

/** The widths that a photo may be given, which are about 3 to 60 hexes. */
export const [narrowest, widest] = [200, 4000];

/** Lays a new photo so that all of it shows in a box. `aspect` is its height over its width. */
export function fitted({ x, y, width, height }: Box, aspect: number): Placement {
  return { x: x + width / 2, y: y + height / 2, width: Math.min(width, height / aspect), angle: 0, opacity: 70 };
}

type Pair = readonly [Point, Point];

const bearing = ([from, to]: Pair) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/**
 * Moves, scales and turns a photo so that what shows at the points `seen` comes to lie on the points `wanted`.
 * Undefined if that would give it a size that no photo of the board can need.
 */
export function aligned(now: Placement, seen: Pair, wanted: Pair): Placement | undefined {
  const scale = distance(...wanted) / distance(...seen);
  if (!(now.width * scale >= narrowest && now.width * scale <= widest)) return;
  const turn = bearing(wanted) - bearing(seen);
  const centre = towards(wanted[0], bearing([seen[0], now]) + turn, distance(seen[0], now) * scale);
  return { ...now, ...centre, width: now.width * scale, angle: ((now.angle + turn + 900) % 360) - 180 };
}

import { distance, type Point, towards } from "../../art/geometry";

/** Where a photo lies on the sheet: its centre, its width, degrees clockwise, and percent. */
export interface Placement extends Point {
  width: number;
  angle: number;
  opacity: number;
}

type Pair = readonly [Point, Point];

const bearing = ([from, to]: Pair) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** Moves, scales and turns a photo so that what shows at the points `seen` comes to lie on the points `wanted`. */
export function aligned(now: Placement, seen: Pair, wanted: Pair): Placement {
  const scale = distance(...wanted) / distance(...seen);
  if (!Number.isFinite(scale) || scale === 0) return now;
  const turn = bearing(wanted) - bearing(seen);
  const centre = towards(wanted[0], bearing([seen[0], now]) + turn, distance(seen[0], now) * scale);
  return { ...now, ...centre, width: now.width * scale, angle: ((now.angle + turn + 900) % 360) - 180 };
}

import { between, corners, distance, linePath, type Point, wobble, xy } from "./geometry";

const key = (point: Point) => `${Math.round(point.x)},${Math.round(point.y * 3.1)}`;

/** The closed borders of a set of hexes, each running with the set on its right. */
export function borders(centres: Point[]): Point[][] {
  const edges = new Map<string, [Point, Point]>();
  for (const centre of centres) {
    const around = corners(centre);
    around.forEach((from, i) => {
      const to = around[(i + 1) % 6] as Point;
      if (!edges.delete(`${key(to)} ${key(from)}`)) edges.set(`${key(from)} ${key(to)}`, [from, to]);
    });
  }
  const next = new Map([...edges.values()].map((edge) => [key(edge[0]), edge]));
  const loops: Point[][] = [];
  for (const start of next.values()) {
    const loop: Point[] = [];
    for (let edge: typeof start | undefined = start; edge; edge = next.get(key(edge[1]))) {
      loop.push(edge[0]);
      next.delete(key(edge[0]));
    }
    loops.push(loop);
  }
  return loops;
}

export function borderPath(centres: Point[]): string {
  return borders(centres)
    .map((loop) => `${linePath(loop)}Z`)
    .join("");
}

/** A contour line that wanders a little, `depth` inside the borders. */
export function contourPath(loops: Point[][], depth: number): string {
  return loops
    .map((loop) => {
      const points = loop.map((point, i) => {
        const before = loop.at(i - 1) as Point;
        const after = loop[(i + 1) % loop.length] as Point;
        const step = (depth + wobble(point, 1) * 3 + wobble(point, depth) * 0.9) / distance(before, after);
        return { x: point.x - (after.y - before.y) * step, y: point.y + (after.x - before.x) * step };
      });
      const curves = points.map(
        (point, i) => `Q${xy(point)} ${xy(between(point, points[(i + 1) % points.length] as Point))}`,
      );
      return `M${xy(between(points.at(-1) as Point, points[0] as Point))}${curves.join("")}Z`;
    })
    .join("");
}

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** The distance between the centres of two neighbouring hexes, in the sheet's units. */
export const HEX = 64;
const RADIUS = HEX / Math.sqrt(3);

/** A hex's row (0 for A) and column, or undefined for any other name. */
export function parseHex(id: string): { row: number; column: number } | undefined {
  const match = /^([A-Z])(\d+)$/.exec(id);
  return match ? { row: id.charCodeAt(0) - 65, column: Number(match[2]) } : undefined;
}

export function hexId(row: number, column: number): string {
  return String.fromCharCode(65 + row) + column;
}

export function hexCentre(row: number, column: number): Point {
  return { x: (column - row / 2) * HEX, y: row * RADIUS * 1.5 };
}

/** The point at a distance and a bearing in degrees, clockwise from east. */
export function towards(from: Point, degrees: number, distance: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: from.x + Math.cos(angle) * distance, y: from.y + Math.sin(angle) * distance };
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function corners(centre: Point, scale = 1): Point[] {
  return [-90, -30, 30, 90, 150, 210].map((degrees) => towards(centre, degrees, RADIUS * scale));
}

export function boxAround(points: Point[], margin: number): Box {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const x = Math.min(...xs) - margin;
  const y = Math.min(...ys) - margin;
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export const contains = (box: Box, { x, y }: Point) =>
  x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;

export const viewBox = (box: Box) => `${box.x} ${box.y} ${box.width} ${box.height}`;

const round = (value: number) => Math.round(value * 10) / 10 + 0;
export const xy = (point: Point) => `${round(point.x)} ${round(point.y)}`;
export const translate = (point: Point) => `translate(${xy(point)})`;
export const linePath = (points: Point[]) => `M${points.map(xy).join("L")}`;
export const hexPath = (centre: Point, scale = 1) => `${linePath(corners(centre, scale))}Z`;

/** A line from the first point to the last that rounds the corners between. */
export function curvePath(points: Point[]): string {
  return points
    .map((point, i) => {
      const before = points[i - 1];
      const after = points[i + 1];
      if (!before) return `M${xy(point)}`;
      if (!after) return `L${xy(point)}`;
      return `L${xy(between(before, point))}Q${xy(point)} ${xy(between(point, after))}`;
    })
    .join("");
}

/** A fixed pseudo-random number from -1 to 1 for a place, so that a map is always drawn alike. */
export function wobble(point: Point, salt: number): number {
  const noise = Math.sin(point.x * 12.9898 + point.y * 78.233 + salt * 37.719) * 43758.5453;
  return (noise - Math.floor(noise)) * 2 - 1;
}

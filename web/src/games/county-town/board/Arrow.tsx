import { between, curvePath, distance, type Point, translate } from "../art/geometry";
import { routeOf, type Sheet } from "../art/sheet";

interface Style {
  /** How far before the last point it stops. */
  short?: number;
  /** How far after the first point it starts. */
  late?: number;
  /** Gives it a pale edge, so that it shows over counters and other arrows. */
  cased?: boolean;
}

/** A staff officer's arrow through some points. */
function Stroke({ points, short = 30, late = 0, cased }: Style & { points: Point[] }) {
  const [first, second] = points;
  const [before, last] = points.slice(-2);
  if (!first || !second || !before || !last) return null;
  const tail = between(first, second, late / distance(first, second));
  const tip = between(last, before, short / distance(last, before));
  const degrees = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
  const shaft = curvePath([tail, ...points.slice(1, -1), tip]);
  return (
    <>
      {cased && <path class="ct-casing" d={shaft} />}
      <g transform={`${translate(tip)} rotate(${degrees})`}>
        <path class="ct-head" d="M10 0L-4-8l2 8-2 8z" />
      </g>
      <path class="ct-shaft" d={shaft} />
    </>
  );
}

/** An arrow along a path, on the map and in the inset. */
export function Arrow({
  sheet,
  path,
  kind,
  ...style
}: Style & { sheet: Sheet; path: readonly string[]; kind: string }) {
  const { map, inset } = routeOf(sheet, path);
  return (
    <g class={`ct-arrow ${kind}`}>
      {[map, ...inset].map((points, i) => (
        <Stroke key={i} points={points} {...style} />
      ))}
    </g>
  );
}

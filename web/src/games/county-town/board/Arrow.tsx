import { between, curvePath, distance, type Point, translate } from "../art/geometry";
import { routeOf, type Sheet } from "../art/sheet";

/** A staff officer's arrow through some points, which stops `short` of the last. */
function Stroke({ points, short }: { points: Point[]; short: number }) {
  const [before, last] = points.slice(-2);
  if (!before || !last) return null;
  const tip = between(last, before, short / distance(last, before));
  const degrees = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
  return (
    <>
      <path class="ct-shaft" d={curvePath([...points.slice(0, -1), tip])} />
      <path class="ct-head" d="M10 0L-4-8l2 8-2 8z" transform={`${translate(tip)} rotate(${degrees})`} />
    </>
  );
}

interface Props {
  sheet: Sheet;
  path: readonly string[];
  kind: string;
  short?: number;
}

/** An arrow along a path, on the map and in the inset. */
export function Arrow({ sheet, path, kind, short = 30 }: Props) {
  const { map, inset } = routeOf(sheet, path);
  return (
    <g class={`ct-arrow ${kind}`}>
      {[map, ...inset].map((points, i) => (
        <Stroke key={i} points={points} short={short} />
      ))}
    </g>
  );
}

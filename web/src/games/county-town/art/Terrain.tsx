import { borders, contourPath } from "./contours";
import { curvePath, type Point, translate, wobble, xy } from "./geometry";

type Ground = Point & { level: number };

/** One peak for each level, so that a hill's height can be counted as well as seen. */
function peaks({ x, y, level }: Ground): string {
  return Array.from({ length: level }, (_, i) => `M${xy({ x: x + (i - level / 2) * 8, y: y - 17 })}l4-6.5 4 6.5z`).join(
    "",
  );
}

export function Hills({ hexes }: { hexes: Ground[] }) {
  return (
    <g>
      {[1, 2, 3].map((level) => {
        const loops = borders(hexes.filter((hex) => hex.level >= level));
        const foot = contourPath(loops, level * 4 - 5);
        return (
          <g key={level} class={`ct-hill ct-level-${level}`}>
            <path class="ct-hill-shade" d={foot} transform="translate(1.6 2.2)" />
            {level === 1 && <path class="ct-hill-hachure" d={foot} />}
            <path class="ct-hill-face" d={foot} />
            <path
              class="ct-hill-contour"
              d={[5, 10.5, 16].map((up) => contourPath(loops, level * 3 - 4 + up)).join("")}
            />
          </g>
        );
      })}
      <path class="ct-peaks" d={hexes.map(peaks).join("")} />
    </g>
  );
}

/** The surveyor's sign for dry fields, scattered over the plain. */
export function Fields({ hexes }: { hexes: Ground[] }) {
  const tufts = hexes
    .filter((hex) => hex.level === 0 && wobble(hex, 2) > -0.1)
    .flatMap((hex) =>
      [-1, 1].map((side) => {
        const at = { x: hex.x + side * 12 + wobble(hex, side + 4) * 6 - 4, y: hex.y + wobble(hex, side + 7) * 12 };
        return `M${xy(at)}h8m-5.5 0v-3.5m3 3.5v-3.5`;
      }),
    );
  return <path class="ct-fields" d={tufts.join("")} />;
}

export function Roads({ routes }: { routes: Point[][] }) {
  const d = routes.map(curvePath).join("");
  return (
    <g>
      <path class="ct-road-edge" d={d} />
      <path class="ct-road" d={d} />
    </g>
  );
}

export function Village({ at }: { at: Point }) {
  return (
    <g transform={`${translate(at)} rotate(${Math.round(wobble(at, 3) * 16)})`}>
      <path class="ct-grove" d="M-19-3q-2-13 12-12q9-4 17 1q12 1 9 13q3 12-10 13q-9 4-17 0q-13 1-11-15z" />
      <path
        class="ct-houses"
        d="M-14-10h9v5h-9zM-2-12h5v8h-5zM6-9h8v4h-4v3h-4zM-14 3h5v6h-5zM-6 5h9v5h-9zM7 3h6v6h-6z"
      />
    </g>
  );
}

import { t } from "../../../shell/i18n";
import { boxAround, HEX, hexPath, type Point, translate, viewBox } from "../art/geometry";
import { Hills, Roads, Village } from "../art/Terrain";
import { faceNow, placeName } from "../names";
import { Badges, bySpace, Flag, Route, Thrust } from "./marks";
import { busySpaces, flagged, type Scene } from "./scene";

/** The units in one hex, with their strengths added up: two figures side by side would read as one. */
function Stack({ scene: { ground, state }, units, at }: { scene: Scene; units: string[]; at: Point }) {
  const faces = units.map((id) => faceNow(ground.layout, state, id));
  const strength = faces.reduce((sum, face) => sum + face.strength, 0);
  const target = units.some((id) => ground.targets.includes(id)) ? "ctr-target" : "";
  return (
    <g transform={translate(at)}>
      {faces.map(({ faction, back }, i) => {
        const shift = ((faces.length - 1) / 2 - i) * 10;
        return (
          <g
            key={i}
            class={`ctr-unit ct-${faction} ${back ? "ct-back" : ""} ${target}`}
            transform={translate({ x: shift, y: shift })}
          >
            <rect x="-20" y="-20" width="40" height="40" rx="4" />
            {back && <path d="M-17 17L17-17" />}
            {i === faces.length - 1 && (
              <text y="11" font-size={strength > 9 ? 26 : 32}>
                {strength}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The main map, cut to the part in play. A unit is its strength alone, which can be read at a phone's width. */
export function FieldMap({ scene, label }: { scene: Scene; label: string }) {
  const { ground, state, travels, fights } = scene;
  const { layout, inTown } = ground;
  const at = (id?: string): Point => ({ x: ground.hex(id).x * HEX, y: ground.hex(id).y * HEX });
  const route = (path: string[]) => path.filter((id, i) => !(inTown(id) && inTown(path[i - 1]))).map(at);
  const shown = [...busySpaces(scene), ...Object.values(state.units), ...layout.links.flat()];
  const box = boxAround(shown.map(at), HEX * 0.8);
  // A narrow strip would fill the screen's width with a few hexes.
  const spare = Math.max(0, Math.max(9 * HEX, box.height * 1.1) - box.width);
  Object.assign(box, { x: box.x - spare / 2, width: box.width + spare });
  const size = box.width / 400;
  const within = ({ x, y }: Point, margin: number) =>
    x > box.x - margin && x < box.x + box.width + margin && y > box.y - margin && y < box.y + box.height + margin;
  const hexes = layout.spaces
    .filter(({ id, inset }) => !inset && within(at(id), HEX * 1.5))
    .map((space) => ({ ...space, ...at(space.id), level: space.level ?? 0 }));
  const grid = [...hexes, at()].map((hex) => hexPath(hex)).join("");
  const outside = Object.keys(state.units).filter((id) => !inTown(state.units[id]));
  const fieldFights = fights.filter(({ space }) => !inTown(space));
  return (
    <svg class="ctr-map" viewBox={viewBox(box)} role="img" aria-label={label}>
      <path class="ct-land" d={grid} />
      <g opacity="0.6">
        <Hills hexes={hexes} />
        <path class="ct-grid" d={grid} />
        {hexes.map((hex) => hex.village && <Village key={hex.id} at={hex} />)}
      </g>
      <Roads routes={layout.roads.map(route)} />
      <g class="ctr-town" transform={translate(at())}>
        <path d="M-26-24h52v48h-52z" />
        <text y="7" textLength="40" lengthAdjust="spacingAndGlyphs">
          {t("map.town")}
        </text>
      </g>
      {travels.map(({ unit, path, kind }, i) => (
        <Route
          key={i}
          points={route(path)}
          side={ground.unit(unit).side}
          retreat={kind === "retreat"}
          short={22}
          width={8}
        />
      ))}
      {hexes
        .filter((hex) => hex.village && within(hex, 0))
        .map(({ id, x, y }) => (
          <text
            key={id}
            class="ctr-place"
            x={x}
            y={y + (y + 50 > box.y + box.height - 14 * size ? -30 : 26 + 10 * size)}
            font-size={11 * size}
            stroke-width={3 * size}
            text-anchor={x < box.x + 80 ? "start" : x > box.x + box.width - 80 ? "end" : "middle"}
          >
            {placeName(layout, id)}
          </text>
        ))}
      {bySpace(outside, (id) => state.units[id] ?? "").map(([space, stack]) => (
        <Stack key={space} scene={scene} units={stack} at={at(space)} />
      ))}
      {flagged(ground).map(
        (id) => !inTown(id) && <Flag key={id} at={{ x: at(id).x + 20, y: at(id).y - 18 }} size={1.2} />,
      )}
      {fieldFights.flatMap(({ number, side, space, attackers, before }) =>
        attackers.map((id) => (
          <Thrust key={`${number} ${id}`} from={at(before.units[id])} to={at(space)} side={side} size={1.5} />
        )),
      )}
      {bySpace(fieldFights, ({ space }) => space).map(([space, badges]) => (
        <Badges
          key={space}
          at={{ x: at(space).x - 14, y: at(space).y - 20 - 6 * size }}
          badges={badges}
          size={0.85 * size}
        />
      ))}
    </svg>
  );
}

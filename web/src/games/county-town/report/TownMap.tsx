import { Counter } from "../art/Counter";
import { borderPath } from "../art/contours";
import { HEX, hexPath, linePath, type Point, translate } from "../art/geometry";
import { faceNow, placeName } from "../names";
import { Badges, bySpace, Flag, Route, Thrust } from "./marks";
import { flagged, type Scene } from "./scene";

/** The town's spaces are drawn this much larger than hexes, which leaves room for arrows between counters. */
const spread = 1.3;
/** How far out a ring hex stands, as a multiple of the distance of its town space from the centre. */
const ringDistance = 2.05;

/** The town, with each hex of its ring outside the space that it is linked to. */
export function TownMap({ scene, label }: { scene: Scene; label: string }) {
  const { ground, state, travels, fights } = scene;
  const { layout, atTown, inTown } = ground;
  function at(id?: string, scale = spread): Point {
    const space = ground.space(id);
    const { x, y } = space.ring ? ground.space(space.link) : space;
    const far = HEX * scale * (space.ring ? ringDistance : 1);
    return { x: x * far, y: y * far };
  }
  const spaces = layout.spaces.filter(({ inset }) => inset).map(({ id }) => at(id, 1));
  const wall = borderPath(spaces);
  const here = Object.keys(state.units).filter((id) => atTown(state.units[id]));
  const townFights = fights.filter(({ space }) => atTown(space));
  // The part of a path that lies here, up to where it last leaves.
  function route(path: string[]) {
    const last = path.findLastIndex((id) => atTown(id));
    const first = path.findLastIndex((id, i) => i < last && !atTown(id)) + 1;
    const steps = path.slice(first, last + 1);
    return steps.some((id) => inTown(id)) ? steps.map((id) => at(id)) : [];
  }
  return (
    <svg class="ctr-map" viewBox="-218 -198 436 396" role="img" aria-label={label}>
      <g transform={`scale(${spread})`}>
        <path class="ctr-ring" d={layout.links.map(([, hex]) => hexPath(at(hex, 1), 0.94)).join("")} />
        <path class="ct-town-ground" d={wall} />
        <path class="ct-town-grid" d={spaces.map((space) => hexPath(space)).join("")} />
        <path class="ct-battlements ct-small" d={wall} />
        <path class="ct-wall ct-small" d={wall} />
        <path class="ctr-way" d={layout.links.map((link) => linePath(link.map((id) => at(id, 1)))).join("")} />
      </g>
      {layout.links.map(([space, hex]) => {
        const { x, y } = at(hex);
        const level = Math.abs(y) < 1;
        const place = level ? { x, y: y + 62 } : { x: x + Math.sign(x) * 86, y: y + Math.sign(y) * 16 };
        return (
          <text key={hex} class="ctr-place" {...place} font-size="14" text-anchor="middle">
            {placeName(layout, space)}
            <tspan class="ctr-hex" x={place.x} dy="15">
              {hex}
            </tspan>
          </text>
        );
      })}
      {travels.map(({ unit, path, kind }, i) => (
        <Route
          key={i}
          points={route(path)}
          side={ground.unit(unit).side}
          retreat={kind === "retreat"}
          short={26}
          width={4.5}
        />
      ))}
      {bySpace(here, (id) => state.units[id] ?? "").map(([space, stack]) =>
        stack.map((id, i) => {
          const shift = (i - (stack.length - 1) / 2) * 2;
          const place = { x: at(space).x, y: at(space).y + shift * 19 };
          return (
            <g key={id} transform={`${translate(place)} scale(${stack.length > 1 ? 0.84 : 1.1})`}>
              <Counter face={faceNow(layout, state, id)} />
            </g>
          );
        }),
      )}
      {flagged(ground).map(
        (id) => atTown(id) && <Flag key={id} at={{ x: at(id).x - 31, y: at(id).y + 14 }} size={0.9} />,
      )}
      {townFights.flatMap(({ number, side, space, attackers, before }) =>
        attackers
          .map((id) => before.units[id])
          .filter((from) => atTown(from) && (inTown(from) || inTown(space)))
          .map((from, i) => <Thrust key={`${number} ${i}`} from={at(from)} to={at(space)} side={side} size={1.1} />),
      )}
      {bySpace(townFights, ({ space }) => space).map(([space, badges]) => (
        <Badges
          key={space}
          at={{ x: at(space).x + 20 + 9 * badges.length, y: at(space).y - 25 }}
          badges={badges}
          size={1.05}
        />
      ))}
    </svg>
  );
}

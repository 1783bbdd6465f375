// What both maps of a turn draw over the ground.
import type { Side } from "../../../api/games/county-town";
import { between, curvePath, distance, type Point, translate } from "../art/geometry";

const bearing = (from: Point, to: Point) => Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);

interface RouteProps {
  points: Point[];
  side: Side;
  retreat: boolean;
  /** How far short of the last point it ends, so that a counter there does not hide its head. */
  short: number;
  width: number;
}

export function Route({ points, side, retreat, short, width }: RouteProps) {
  const [before, last] = [points.at(-2), points.at(-1)];
  if (!before || !last) return null;
  const tip = between(last, before, short / distance(before, last));
  const neck = between(last, before, (short + width * 2) / distance(before, last));
  const d = curvePath([...points.slice(0, -1), neck]);
  return (
    <g class={`ctr-route ctr-${side}`} stroke-width={width}>
      <path class="ctr-line" d={d} stroke-dasharray={retreat ? `${width} ${width}` : undefined} />
      <path d="M0 0l-3 1.8v-3.6z" transform={`${translate(tip)} rotate(${bearing(before, last)}) scale(${width})`} />
    </g>
  );
}

/** A wedge on the edge that an attack crossed. */
export function Thrust({ from, to, side, size }: { from: Point; to: Point; side: Side; size: number }) {
  const transform = `${translate(between(from, to))} rotate(${bearing(from, to)}) scale(${size})`;
  return <path class={`ctr-thrust ctr-${side}`} d="M9 0L-7-10L-3 0L-7 10z" transform={transform} />;
}

export interface Badge {
  number: number;
  side: Side;
}

/** The numbers of the fights in one space, side by side. */
export function Badges({ at, badges, size }: { at: Point; badges: Badge[]; size: number }) {
  return (
    <g transform={`${translate(at)} scale(${size})`}>
      {badges.map(({ number, side }, i) => (
        <g key={number} class={`ctr-badge ctr-${side}`} transform={`translate(${(i - (badges.length - 1) / 2) * 19})`}>
          <circle r="10" />
          <text y="4.7">{number}</text>
        </g>
      ))}
    </g>
  );
}

export function Flag({ at, size }: { at: Point; size: number }) {
  return <path class="ctr-flag" d="M0 10v-20l13 5-13 5" transform={`${translate(at)} scale(${size})`} />;
}

/** Things by the space that each is in. */
export function bySpace<T>(things: T[], spaceOf: (thing: T) => string): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const thing of things) groups.set(spaceOf(thing), [...(groups.get(spaceOf(thing)) ?? []), thing]);
  return [...groups];
}

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameEvent } from "../../../api/games/county-town";
import { reducedMotion } from "../../../shell/settings";
import { Counter, type Face } from "../art/Counter";
import { type Point, xy } from "../art/geometry";
import { placesOf, routeOf, type Sheet } from "../art/sheet";
import { faceNow } from "../names";
import { type Situation, selectedUnits, unitsIn } from "./situation";

const at = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

/** A stack shows the strength of its lower counter, and both in full when it is fanned out, short of its neighbours. */
function spot(centre: Point, index: number, count: number, fanned: boolean): Point {
  if (count < 2) return centre;
  if (fanned) return { x: centre.x + (index === 0 ? -20 : 20), y: centre.y };
  return index === 0 ? { x: centre.x - 5, y: centre.y + 8 } : { x: centre.x + 5, y: centre.y - 9.5 };
}

interface PieceProps {
  unit: string;
  face: Face;
  place: Point;
  classes: string;
  /** The way by which it has just come, and how long that takes. */
  way?: Point[];
  duration: number;
}

function Piece({ unit, face, place, classes, way, duration }: PieceProps) {
  const element = useRef<SVGGElement>(null);
  const counter = useMemo(() => <Counter face={face} />, Object.values(face));
  useLayoutEffect(() => {
    if (!way || reducedMotion.peek()) return;
    const frames = [...way.slice(0, -1), place].map((point) => ({ transform: at(point) }));
    const animation = element.current?.animate(frames, { duration: duration * 0.85, easing: "ease-in-out" });
    return () => animation?.cancel();
  }, [way?.at(-1)]);
  return (
    <g ref={element} class={`ct-piece ${classes}`} style={{ transform: at(place) }} data-unit={unit}>
      <g class="ct-body">
        {counter}
        {classes.includes("ct-ready") && <circle class="ct-pip" cx="-21" cy="-21" r="5" />}
        {classes.includes("ct-eliminated") && <path class="ct-cross" d="M-20-20l40 40m0-40l-40 40" />}
      </g>
    </g>
  );
}

/** The part of a unit's journey that ends at one of the places where it is drawn. */
function wayTo(sheet: Sheet, event: GameEvent | undefined, centre: Point): Point[] | undefined {
  if (!event || !("path" in event.data)) return undefined;
  const { map, inset } = routeOf(sheet, event.data.path);
  return [map, ...inset].findLast((run) => run.length > 1 && run.at(-1) === centre);
}

/** A frame round each selected counter. It is drawn apart from them, so that selecting paints no counter again. */
export function Halos({ sheet, now }: { sheet: Sheet; now: Situation }) {
  const frames = selectedUnits(now).flatMap((unit) => {
    const space = now.positions[unit] ?? "";
    const stack = unitsIn(now, space);
    const fanned = space === now.fanned;
    const width = fanned && stack.length > 1 ? 44 : 55;
    const frame = `m${-width / 2}-27h${width}v55h${-width}z`;
    return placesOf(sheet, space).map(
      (centre) => `M${xy(spot(centre, stack.indexOf(unit), stack.length, fanned))}${frame}`,
    );
  });
  return <path class="ct-halo" d={frames.join("")} />;
}

export function Pieces({ sheet, now }: { sheet: Sheet; now: Situation }) {
  const { layout, view, step, before, duration } = now.props;

  const eventOf = (unit: string) => step?.events.findLast((event) => "unit" in event.data && event.data.unit === unit);
  const fallen = (step?.events ?? []).flatMap((event) => (event.kind === "eliminated" ? [event.data] : []));
  const shown = {
    ...now,
    positions: { ...now.positions, ...Object.fromEntries(fallen.map((it) => [it.unit, it.space])) },
  };

  const pieces = Object.entries(shown.positions).flatMap(([unit, space]) => {
    const stack = unitsIn(shown, space);
    const event = eventOf(unit);
    const fanned = space === now.fanned && stack.length > 1;
    const classes = [
      now.actors.includes(unit) && "ct-ready",
      fanned ? "ct-fanned" : stack.length > 1 && "ct-stacked",
      event && `ct-${event.kind}-now`,
    ];
    const face = faceNow(layout, event?.kind === "eliminated" && before ? before : view.state, unit);
    const height = (event && "path" in event.data ? 4 : fanned ? 2 : 0) - stack.indexOf(unit);
    return placesOf(sheet, space).map((centre, i) => ({
      height,
      piece: (
        <Piece
          key={`${unit} ${i > 0 || sheet.spaces.get(space)?.inTown ? "inset" : "map"}`}
          unit={unit}
          face={face}
          place={spot(centre, stack.indexOf(unit), stack.length, fanned)}
          classes={classes.filter(Boolean).join(" ")}
          way={wayTo(sheet, event, centre)}
          duration={duration}
        />
      ),
    }));
  });
  return <g>{pieces.sort((a, b) => a.height - b.height).map(({ piece }) => piece)}</g>;
}

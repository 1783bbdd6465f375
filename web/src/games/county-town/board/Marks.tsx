// What is drawn on the map in pencil: under the counters, and over them.
import { useMemo } from "preact/hooks";
import type { TravelEvent } from "../../../api/games/county-town";
import { borderPath } from "../art/contours";
import { between, curvePath, hexPath, translate, xy } from "../art/geometry";
import { TurnMarker } from "../art/PrintedTrack";
import { placesOf, routeOf, type Sheet } from "../art/sheet";
import { Die } from "../art/Tracks";
import { findUnit } from "../names";
import type { GameStep } from "../types";
import { Advice } from "./Advice";
import { Arrow } from "./Arrow";
import { Costs } from "./Costs";
import type { Choices } from "./chooser";
import { pathTo, type Situation } from "./situation";
import { fightOf } from "./subjects";

const places = (sheet: Sheet, ids: Iterable<string>) => [...ids].flatMap((id) => placesOf(sheet, id));

const outlines = (sheet: Sheet, ids: Iterable<string>, scale: number) =>
  places(sheet, ids)
    .map((at) => hexPath(at, scale))
    .join("");

/** A zone of control, hatched. */
export function Zone({ sheet, spaces }: { sheet: Sheet; spaces: readonly string[] }) {
  const hatch = places(sheet, spaces).map(
    (at) => `M${xy(at)}m-32 0l32-32m-32 48l42-42m-33 49l45-45m-34 52l44-44m-33 49l32-32`,
  );
  return (
    <g class="ct-zone">
      <path class="ct-zone-area" d={borderPath(places(sheet, spaces))} />
      <path d={hatch.join("")} />
    </g>
  );
}

/** The moves of the latest movement phase that had any. */
function latestMoves(history: readonly GameStep[]): TravelEvent[] {
  const moves: TravelEvent[] = [];
  for (let i = history.length - 1; i >= 0; i--) {
    for (const event of history[i]?.events ?? []) {
      if (event.kind === "move") moves.push(event.data);
      else if (event.kind === "phase" && moves.length > 0) return moves;
    }
  }
  return moves;
}

export function Underlay({ sheet, choices }: { sheet: Sheet; choices: Choices }) {
  const { now, lit } = choices;
  const { view, history, layout, seat, pointed } = now.props;
  const enemy = seat === "japan" ? "china" : "japan";
  const zoned = now.step === "move" || now.step === "retreat" || pointed.includes("zones");
  const zone = zoned ? view.help?.zones[enemy] : undefined;
  const range = view.help?.ranges?.[now.look?.unit ?? ""] ?? [];
  const background = useMemo(
    () => (
      <g>
        {zone && <Zone sheet={sheet} spaces={zone} />}
        {latestMoves(history).map(({ unit, path }) => (
          <Arrow
            key={unit}
            sheet={sheet}
            path={path}
            kind={`ct-trail ct-by-${findUnit(layout, unit)?.side}`}
            short={34}
          />
        ))}
      </g>
    ),
    [sheet, zone, history.at(-1), history.length],
  );
  return (
    <g>
      {background}
      <TurnMarker sheet={sheet} turn={view.state.phase === "setup" ? 0 : view.state.turn} />
      <path class="ct-range" d={borderPath(places(sheet, range))} />
      {now.attack ? null : now.step === "attack" ? (
        <path class="ct-targets" d={outlines(sheet, lit.keys(), 0.97)} />
      ) : (
        <path class="ct-reach" d={borderPath(places(sheet, lit.keys()))} />
      )}
    </g>
  );
}

function Assault({ sheet, now }: { sheet: Sheet; now: Situation }) {
  const { step } = now.props;
  const fight = fightOf(now);
  const blow = step?.events.find((event) => event.kind === "roll" || event.kind === "shell");
  const from = new Set(fight?.attackers.map((unit) => now.positions[unit] ?? ""));
  return (
    <g>
      {fight && <path class="ct-target" d={outlines(sheet, [fight.space], 1.02)} />}
      {fight &&
        [...from].flatMap((space) => {
          const { map, inset } = routeOf(sheet, [space, fight.space]);
          return [map, ...inset].map(([a, b], i) => {
            if (!a || !b) return null;
            const turn = `${translate(between(a, b))} rotate(${(Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI})`;
            return (
              <path
                key={space + i}
                class="ct-thrust"
                d="M-13-5H0v-7L15 0 0 12V5h-13z"
                transform={`${turn} scale(0.8)`}
              />
            );
          });
        })}
      {blow &&
        "space" in blow.data &&
        placesOf(sheet, blow.data.space).map((at) => (
          <g key={`${step?.n} ${at.x}`} transform={translate(at)}>
            <circle class="ct-blast" r="44" />
            {blow.kind === "roll" && (
              <g class="ct-cast">
                <Die face={blow.data.die} box={{ x: -17, y: -60, width: 34, height: 34 }} />
              </g>
            )}
          </g>
        ))}
    </g>
  );
}

/** `aimed` is the space under the pointer or the keyboard's cursor. */
export function Overlay({ sheet, choices, aimed }: { sheet: Sheet; choices: Choices; aimed?: string }) {
  const { now, lit } = choices;
  const [unit] = now.choice.units;
  const goal = now.doubt ?? aimed;
  const route = now.step === "move" && unit && goal && lit.has(goal) && routeOf(sheet, pathTo(now, unit, goal));
  return (
    <g>
      {route && <path class="ct-route" d={[route.map, ...route.inset].map(curvePath).join("")} />}
      {now.step !== "attack" && <Costs sheet={sheet} choices={choices} />}
      {now.step === "attack" &&
        !now.attack &&
        places(sheet, lit.keys()).map((at) => (
          <g key={xy(at)} class="ct-sights" transform={translate({ x: at.x - 22, y: at.y - 18 })}>
            <circle r="9" />
            <circle r="4.6" />
            <circle r="0.9" />
          </g>
        ))}
      <Assault sheet={sheet} now={now} />
      <Advice sheet={sheet} now={now} />
    </g>
  );
}

export function Cursor({ sheet, space }: { sheet: Sheet; space: string }) {
  return <path class="ct-cursor" d={outlines(sheet, [space], 1)} />;
}

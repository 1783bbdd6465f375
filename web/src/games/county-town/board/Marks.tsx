// What is drawn on the map in pencil: under the counters, and over them.
import { useMemo } from "preact/hooks";
import type { TravelEvent } from "../../../api/games/county-town";
import { Counter } from "../art/Counter";
import { borderPath } from "../art/contours";
import { between, curvePath, hexPath, translate, xy } from "../art/geometry";
import { placesOf, routeOf, type Sheet } from "../art/sheet";
import { Die } from "../art/Tracks";
import { readMove } from "../log";
import { faceNow, findUnit } from "../names";
import type { GameStep } from "../types";
import { Arrow } from "./Arrow";
import { Costs } from "./Costs";
import type { Choices } from "./chooser";
import { hintedPlaces, pathTo, type Situation, unitsIn } from "./situation";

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
  const { view, step } = now.props;
  const fight = now.attack ?? view.state.fight;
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

/** Small counters show what a hint would set up, and which units it means in a stack. The player's own stay put. */
function HintedCounters({ sheet, now }: { sheet: Sheet; now: Situation }) {
  const { layout, view, hint } = now.props;
  const stacked = hint
    .map(readMove)
    .map(({ unit }): [string, string] => [unit, now.positions[unit] ?? ""])
    .filter(([, space]) => unitsIn(now, space).length > 1);
  const hinted = now.step === "place" ? hintedPlaces(now) : stacked;
  return hinted.flatMap(([unit, space]) => {
    const mates = hinted.filter(([, other]) => other === space).map(([mate]) => mate);
    const shift = (mates.indexOf(unit) - (mates.length - 1) / 2) * 31;
    return placesOf(sheet, space).map(({ x, y }) => (
      <g key={unit + x} class="ct-hinted" transform={`${translate({ x: x + shift, y: y + 20 })} scale(0.56)`}>
        <path d="M-28-28h56v56h-56z" />
        <Counter face={faceNow(layout, view.state, unit)} />
      </g>
    ));
  });
}

/** `aimed` is the space under the pointer or the keyboard's cursor. */
export function Overlay({ sheet, choices, aimed }: { sheet: Sheet; choices: Choices; aimed?: string }) {
  const { now, lit } = choices;
  const { hint, pointed } = now.props;
  const [unit] = now.choice.units;
  const goal = now.doubt ?? aimed;
  const advice = now.step === "place" ? [] : hint.map(readMove);
  const ringed = [...pointed, ...advice.flatMap((move) => [move.unit, move.space])].map(
    (id) => now.positions[id] ?? id,
  );
  const route = now.step === "move" && unit && goal && lit.has(goal) && routeOf(sheet, pathTo(now, unit, goal));
  return (
    <g>
      {route && <path class="ct-route" d={[route.map, ...route.inset].map(curvePath).join("")} />}
      {advice
        .filter((move) => move.verb === "move")
        .map((move) => (
          <Arrow key={move.unit} sheet={sheet} path={pathTo(now, move.unit, move.space)} kind="ct-advice" short={22} />
        ))}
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
      {places(sheet, new Set(ringed)).map((at) => (
        <circle key={xy(at)} class="ct-pointed" cx={at.x} cy={at.y} r="37" />
      ))}
      <HintedCounters sheet={sheet} now={now} />
    </g>
  );
}

export function Cursor({ sheet, space }: { sheet: Sheet; space: string }) {
  return <path class="ct-cursor" d={outlines(sheet, [space], 1)} />;
}

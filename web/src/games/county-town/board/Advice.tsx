// What a hint or a lesson adds to the map: its plan as numbered arrows, and rings round what it speaks of.
import { Counter } from "../art/Counter";
import { between, distance, HEX, hexPath, translate, xy } from "../art/geometry";
import { insetPlace, placesOf, routeOf, type Sheet } from "../art/sheet";
import { faceNow } from "../names";
import { Arrow } from "./Arrow";
import { type PlanStep, planOf } from "./plan";
import { hintedPlaces, type Situation, unitsIn } from "./situation";

interface Props {
  sheet: Sheet;
  now: Situation;
}

/**
 * Small counters show what a hint would set up, which units it means in a stack, and who comes into the inset from
 * beyond it. The player's own stay put.
 */
function HintedCounters({ sheet, now, plan }: Props & { plan: PlanStep[] }) {
  const { layout, view } = now.props;
  const next = plan[0]?.units ?? [];
  const stacked = next
    .map((unit): [string, string] => [unit, now.positions[unit] ?? ""])
    .filter(([, space]) => unitsIn(now, space).some((mate) => !next.includes(mate)));
  const arrivals = plan
    .filter(({ kind, paths }) => kind === "travel" && !insetPlace(sheet, paths[0]?.[0] ?? ""))
    .flatMap(({ units, space }) => units.map((unit) => ({ unit, at: insetPlace(sheet, space) })));
  const hinted = [...hintedPlaces(now), ...stacked]
    .flatMap(([unit, space]) => placesOf(sheet, space).map((at): (typeof arrivals)[number] => ({ unit, at })))
    .concat(arrivals);
  return hinted.map((counter) => {
    const { unit, at } = counter;
    const mates = hinted.filter((other) => other.at === at);
    const shift = (mates.indexOf(counter) - (mates.length - 1) / 2) * 31;
    return (
      at && (
        <g
          key={unit + xy(at)}
          class="ct-hinted"
          transform={`${translate({ x: at.x + shift, y: at.y + 20 })} scale(0.56)`}
        >
          <path d="M-28-28h56v56h-56z" />
          <Counter face={faceNow(layout, view.state, unit)} />
        </g>
      )
    );
  });
}

/** A step's place in the order, just beyond its arrow's head. */
function StepNumber({ sheet, plan, index }: { sheet: Sheet; plan: PlanStep[]; index: number }) {
  const { kind, space, paths } = plan[index] as PlanStep;
  const { map, inset } = routeOf(sheet, paths[0] ?? []);
  const earlier = plan.slice(0, index).filter((step) => step.space === space).length;
  return placesOf(sheet, space).map((at) => {
    const from = [map, ...inset].find((run) => run.at(-1) === at)?.at(-2) ?? { x: at.x, y: at.y + HEX };
    const ahead = (length: number) =>
      between({ x: 0, y: 0 }, { x: at.x - from.x, y: at.y - from.y }, length / distance(from, at));
    // It leaves the counter that is attacked in sight.
    const clear = ahead(kind === "travel" ? 0 : 20);
    return (
      <g key={xy(at)} transform={`${translate(at)} ${translate(clear)}`}>
        <g class={index === 0 ? "ct-step-number ct-next" : "ct-step-number"}>
          <g transform={translate(ahead(10 + earlier * 19))}>
            <circle r="10" />
            <text y="4.5">{index + 1}</text>
          </g>
        </g>
      </g>
    );
  });
}

export function Advice({ sheet, now }: Props) {
  const plan = planOf(now);
  const [next] = plan;
  // Attackers stand so close that their arrows show them better than rings.
  const acting = next?.kind === "attack" ? [] : (next?.units ?? []);
  const spoken = [...now.props.pointed, ...acting, next?.space ?? ""];
  const ringed = [...new Set(spoken.map((id) => now.positions[id] ?? id))].flatMap((id) => placesOf(sheet, id));
  const steps = plan.map(({ kind, space, paths }, index) => (
    <g key={index} class={`ct-plan-step ct-plan-${kind}${index === 0 ? " ct-next" : ""}`}>
      {kind === "attack" && placesOf(sheet, space).map((at) => <path key={xy(at)} class="ct-aim" d={hexPath(at)} />)}
      {paths.map((path) => (
        <Arrow
          key={path[0]}
          sheet={sheet}
          path={path}
          kind="ct-advice"
          short={kind === "attack" ? 31 : 14}
          late={18}
          cased
        />
      ))}
    </g>
  ));
  return (
    <g>
      {ringed.map((at) => (
        <circle key={xy(at)} class="ct-pointed" cx={at.x} cy={at.y} r="37" />
      ))}
      {steps.reverse()}
      <HintedCounters sheet={sheet} now={now} plan={plan} />
      {plan.length > 1 && plan.map((_, index) => <StepNumber key={index} sheet={sheet} plan={plan} index={index} />)}
    </g>
  );
}

// A hint's moves as the map draws them.
import { readMove } from "../log";
import { pathTo, type Situation } from "./situation";

/** Units that go somewhere together, attack a space, or take a hit where they stand. */
export interface PlanStep {
  kind: "travel" | "attack" | "hit";
  units: string[];
  space: string;
  /** The way from each space that its units start in. */
  paths: string[][];
}

/** Moves with nothing to draw, such as `end`, are left out. So are placements, which show as small counters. */
export function planOf(now: Situation): PlanStep[] {
  const { hint, view } = now.props;
  const positions = { ...now.positions };
  const steps: PlanStep[] = [];
  let target = view.state.fight?.space ?? "";

  function add(kind: PlanStep["kind"], unit: string, space: string, path: string[]) {
    const last = steps.at(-1);
    const known = last?.paths.some((other) => other[0] === path[0]);
    if (last?.kind === kind && last.space === space && (known || kind === "attack")) {
      last.units.push(unit);
      if (!known) last.paths.push(path);
    } else steps.push({ kind, units: [unit], space, paths: [path] });
    if (kind === "travel") positions[unit] = space;
  }

  for (const { verb, unit, space } of hint.map(readMove)) {
    const from = positions[unit];
    if (!from) continue;
    if (verb === "attack") target = space;
    if (verb === "attack" || verb === "join") add("attack", unit, target, [from, target]);
    else if (verb === "advance") add("travel", unit, target, [from, target]);
    else if (verb === "retreat") add("travel", unit, space, [from, space]);
    else if (verb === "disrupt") add("hit", unit, from, [from]);
    else if (verb === "move" && from !== space) add("travel", unit, space, pathTo(now, unit, space));
  }
  return steps;
}

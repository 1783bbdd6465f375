// What could be said of each march and fight, and how much it matters.
import type { Side, State } from "../../../api/games/county-town";
import type { Fight, March } from "./chronicle";
import type { Ground } from "./ground";

/** Something to say: a message's key, with the ids and figures that fill it. */
export interface Remark {
  key: string;
  side?: Side;
  units?: string[];
  others?: string[];
  space?: string;
  count?: number;
  turn?: number;
  fight?: Fight;
  /** Chances to win. */
  was?: number;
  now?: number;
}

/** `weight` runs from 1, for what fills an empty turn, to 10, for what decides a game. */
export type Candidate = Remark & { weight: number };

const inside = (ground: Ground, state: State, side: Side) =>
  ground.onMap(state, side).filter(({ id }) => ground.inTown(state.units[id])).length;

/** The one most telling thing about a fight. `entered` says that China has been inside the town before. */
export function fightRemark(ground: Ground, fight: Fight, entered: boolean): Candidate {
  const { side, space, attackers, defenders, before, after } = fight;
  const say = (key: string, weight: number, others = defenders) => ({
    key,
    weight,
    side,
    space,
    fight,
    units: attackers,
    others,
  });
  const among = (units: string[], some: string[]) => some.filter((unit) => units.includes(unit));
  const strength = (units: string[]) => units.reduce((sum, id) => sum + ground.unit(id).front[0], 0);
  const killed = among(defenders, fight.lost);
  const hurt = among(defenders, fight.hit);
  const inTown = ground.inTown(space);
  const cornered = among(killed, fight.trapped);

  const targets = among(killed, ground.targets);
  if (targets.length > 0)
    return say(among(targets, cornered).length > 0 ? "target_trapped" : "target_killed", 10, targets);
  const guns = killed.filter((unit) => ground.unit(unit).artillery);
  if (guns.length > 0) return say("gun_lost", 8, guns);
  if (side === "china" && !entered && inside(ground, after, "china") > 0) {
    return killed.length > 0 ? say("breach_kill", 8, killed) : say("breach", 8);
  }
  if (side === "japan" && inside(ground, before, "china") > 0 && inside(ground, after, "china") === 0) {
    return say("thrown_out", 7);
  }
  if (cornered.length > 0) return say("trapped", 6, cornered);
  if (among(hurt, ground.targets).length > 0) return say("target_hit", 6, among(hurt, ground.targets));
  if (killed.length > 0) return say(inTown ? "town_kill" : "field_kill", 4 + strength(killed) / 3, killed);
  const fallen = among(attackers, fight.lost);
  if (fallen.length > 0) return say("costly", 5, fallen);
  const retreated = fight.travels.filter(({ kind }) => kind === "retreat").map(({ unit }) => unit);
  if (among(defenders, retreated).length > 0) return say("pushed", inTown ? 3.5 : 2.5);
  const attackersHurt = among(attackers, [...fight.hit, ...retreated]).length > 0;
  if (hurt.length > 0) return say(attackersHurt ? "exchange" : "worn", inTown ? 3 : 2, hurt);
  if (attackersHurt) return say(fight.column <= 0 ? "gamble" : "repulsed", 3);
  return say("stalled", inTown ? 2.5 : 1);
}

function chineseMarch(ground: Ground, { before, after, travels }: March, entered: boolean): Candidate[] {
  const { atTown, inTown, distance, unit } = ground;
  const movers = travels.map(({ unit }) => unit);
  const beside = (enemy: string) => movers.filter((id) => distance(after.units[id], after.units[enemy]) === 1);
  const inField = ground.onMap(after, "japan").filter(({ id }) => !inTown(after.units[id]));
  const hunted = inField.find(({ id }) => ground.targets.includes(id))?.id ?? "";
  const hunters = hunted ? beside(hunted) : [];
  const screen = inField
    .filter(({ id, group }) => group === "relief" && !atTown(after.units[id]))
    .map(({ id }) => beside(id))
    .sort((a, b) => b.length - a.length)[0];
  const entering = movers.filter((id) => inTown(after.units[id]) && !inTown(before.units[id]));
  const joining = movers.filter(
    (id) => unit(id).group === "regular" && atTown(after.units[id]) && !atTown(before.units[id]),
  );
  return [
    { key: entered ? "fed_in" : "walk_in", weight: entered ? 2 : 7, units: before.goals.town_clear ? [] : entering },
    before.goals.town_clear
      ? { key: "regulars_hold", weight: 2, units: joining }
      : { key: "regulars_join", weight: 4, units: joining },
    {
      key: "pursuit",
      weight: 4.5,
      units: hunters.length > 1 ? hunters : [],
      others: [hunted],
      space: after.units[hunted],
    },
    { key: "screen", weight: 2.5, units: screen?.filter((id) => !joining.includes(id) && !hunters.includes(id)) },
  ];
}

function japaneseMarch(ground: Ground, { before, after, travels }: March): Candidate[] {
  const { atTown, inTown, distance } = ground;
  const movers = travels.map(({ unit }) => unit);
  const crossing = (units: string[], into: (space?: string) => boolean) =>
    units.filter((id) => into(after.units[id]) && !into(before.units[id]));
  const outside = (space?: string) => !inTown(space);
  const targets = movers.filter((id) => ground.targets.includes(id));
  const fleeing = targets.filter((id) => outside(before.units[id]) && distance(before.units[id], after.units[id]) > 1);
  const relief = ground.onMap(after, "japan").flatMap(({ id, group }) => (group === "relief" ? id : []));
  const garrison = movers.filter((id) => !relief.includes(id) && !targets.includes(id));
  const candidates: Candidate[] = [
    { key: "breakout", weight: 8, units: crossing(targets, outside) },
    { key: "target_returns", weight: 6, units: crossing(targets, inTown) },
    { key: "flight", weight: 4, units: fleeing.filter((id) => outside(after.units[id])) },
    { key: "sortie", weight: 3, units: crossing(garrison, outside) },
  ];
  const nearest = (state: State) => Math.min(...relief.map((id) => distance(state.units[id])));
  const leaders = relief.filter((id) => distance(after.units[id]) === nearest(after)).slice(0, 1);
  const arrived = relief.some((id) => atTown(before.units[id]));
  if (crossing(relief, inTown).length > 0) {
    const again = relief.some((id) => inTown(before.units[id]));
    candidates.push({ key: "relief_enters", weight: again ? 3 : 8, units: crossing(relief, inTown) });
  } else if (crossing(relief, atTown).length > 0) {
    candidates.push({ key: "relief_at_walls", weight: arrived ? 2 : 6, units: crossing(relief, atTown) });
  } else if (!arrived) {
    const key = nearest(after) < nearest(before) ? "relief_advance" : "relief_held";
    candidates.push({ key, weight: 3.5, units: leaders, count: nearest(after) });
  }
  return candidates;
}

export function marchRemarks(ground: Ground, march: March, entered: boolean): Candidate[] {
  const candidates = march.side === "china" ? chineseMarch(ground, march, entered) : japaneseMarch(ground, march);
  return candidates.flatMap(({ units = [], ...rest }) =>
    units[0] ? { space: march.after.units[units[0]], ...rest, units, side: march.side } : [],
  );
}

export const hasEntered = (ground: Ground, state: State) => inside(ground, state, "china") > 0;

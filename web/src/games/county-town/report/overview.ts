// Chooses what to say of the game as a whole: its title, its course, its start and its lessons.
import type { Side, State } from "../../../api/games/county-town";
import { episodesOf, type Turn } from "./chronicle";
import type { Chance } from "./commentary";
import { enemyOf, type Ground } from "./ground";
import { hasEntered, type Remark } from "./remarks";

export interface Battle {
  ground: Ground;
  turns: Turn[];
  chance: Chance;
  /** The position when the set-up was done. */
  start: State;
  end: State;
  /** Nobody wins a game that was stopped. */
  winner?: Side;
}

/** From here on, a game counts as decided. */
const safe = 0.8;
const desperate = 0.25;

const states = ({ turns, start }: Battle) => [start, ...turns.flatMap(episodesOf).map(({ after }) => after)];
const everEntered = (battle: Battle) => states(battle).some((state) => hasEntered(battle.ground, state));

function reliefEver(battle: Battle, where: (space?: string) => boolean): boolean {
  const relief = battle.ground.layout.units.filter(({ group }) => group === "relief");
  return states(battle).some((state) => relief.some(({ id }) => where(state.units[id])));
}

/** How the chances went: from behind, from the front, or open until some turn. */
export function course({ turns, chance, winner: side, end }: Battle): Remark | undefined {
  const [first] = turns;
  if (!side || !first) return undefined;
  const points = [{ turn: first.number, now: chance(side, first.from) }];
  for (const { turn, to } of turns.flatMap(episodesOf)) points.push({ turn, now: chance(side, to) });
  const low = points.reduce((a, b) => (b.now < a.now ? b : a));
  const open = points.findLast(({ now }) => now < safe);
  if (end.ending === "resigned" && open === points.at(-1))
    return { key: "course.early", side, now: 1 - (open?.now ?? 0) };
  if (low.now <= desperate) return { key: "course.comeback", side, ...low };
  if (!open) return { key: "course.one_sided", side, now: low.now };
  const settled = points[points.indexOf(open) + 1]?.turn ?? open.turn;
  return { key: settled === turns.at(-1)?.number ? "course.late" : "course.settled", side, turn: settled };
}

/** The key of the title and of the first sentence. */
export function outcome(battle: Battle): Remark {
  const { ground, end, winner: side, turns } = battle;
  const facts = { side, turn: turns.at(-1)?.number ?? end.turn, count: end.goals.holders };
  if (!side) return { ...facts, key: "stopped" };
  if (end.ending === "resigned") return { ...facts, key: "resigned" };
  if (ground.layout.goal) return { ...facts, key: side === "china" ? "goal_met" : "goal_missed" };
  if (side === "china") {
    const done = turns.findLast(({ before }) => !before.goals.town_clear || !before.goals.raiders_eliminated)?.number;
    return { ...facts, turn: done ?? facts.turn, key: done === ground.layout.turns ? "taken_late" : "taken" };
  }
  if (end.ending === "raiders_escaped") return { ...facts, key: "escaped" };
  if (!everEntered(battle)) return { ...facts, key: "walls_held" };
  if (end.ending === "town_held") return { ...facts, key: "held_without_raiders" };
  return { ...facts, key: reliefEver(battle, ground.inTown) ? "relieved" : "held" };
}

export function opening({ ground, start, turns, chance }: Battle): Remark[] {
  const { layout, inTown, distance } = ground;
  const { goal } = layout;
  const japanese = ground.onMap(start, "japan");
  const remarks: Remark[] = [];
  const limit = { count: layout.turns - start.turn + 1 };
  if (!goal) remarks.push({ key: "start.task", ...limit });
  else if (goal.eliminate.length > 0) remarks.push({ key: "start.eliminate", ...limit, others: goal.eliminate });
  else if (goal.take.length > 0) remarks.push({ key: "start.take", ...limit });
  else remarks.push({ key: "start.clear", ...limit });

  const manned = new Set(ground.onMap(start, "china").map(({ id }) => start.units[id]));
  const gaps = layout.links.filter(([, hex]) => !manned.has(hex));
  if (start.goals.holders > 0 && gaps.length < layout.links.length && !goal) {
    remarks.push({ key: gaps.length > 0 ? "start.gaps" : "start.ring", count: gaps.length, space: gaps[0]?.[1] });
  }
  const gun = layout.units.find(({ id, artillery }) => artillery && start.units[id]);
  if (gun && start.shells > 0) {
    remarks.push({ key: "start.gun", units: [gun.id], space: start.units[gun.id], count: start.shells });
  }
  const target = ground.targets.find((id) => start.units[id]);
  if (target) remarks.push({ key: "start.target", units: [target], space: start.units[target] });
  const relief = japanese.filter(({ id, group }) => group === "relief" && !inTown(start.units[id]));
  if (relief.length > 0) {
    const spaces = relief.map(({ id }) => start.units[id]).sort((a, b) => distance(a) - distance(b));
    remarks.push({ key: "start.relief", space: spaces[0], count: relief.length });
  }
  if (turns[0]) remarks.push({ key: "start.chance", now: chance("china", turns[0].from) });
  return remarks;
}

/** What the result came from. */
export function lessons(battle: Battle): Remark[] {
  const { ground, turns, winner, end, start } = battle;
  const fights = turns.flatMap(({ fights }) => fights);
  if (!winner || fights.length === 0) return [];
  const remarks: Remark[] = [];
  const loser = enemyOf(winner);
  const attacks = (side: Side) => fights.filter((fight) => fight.side === side);
  const hasRelief = ground.onMap(start, "japan").some(({ group }) => group === "relief");
  if (hasRelief && !reliefEver(battle, ground.atTown)) {
    remarks.push({ key: winner === "china" ? "lesson.screened" : "lesson.screen_wasted" });
  } else if (hasRelief && reliefEver(battle, ground.inTown) && winner === "japan")
    remarks.push({ key: "lesson.relieved" });
  else if (hasRelief && winner === "china" && !ground.layout.goal) remarks.push({ key: "lesson.in_time" });

  const cornered = attacks(winner).flatMap(({ lost, trapped, defenders }) =>
    lost.filter((unit) => trapped.includes(unit) && defenders.includes(unit)),
  );
  if (cornered.length > 1) remarks.push({ key: "lesson.cornered", side: winner, count: cornered.length });
  const poor = attacks(loser).filter(({ column }) => column <= 0).length;
  if (poor >= 3) remarks.push({ key: "lesson.poor_odds", side: loser, count: poor });
  const strong = attacks(winner).filter(({ column }) => column >= 3).length;
  if (strong >= 3 && strong * 2 > attacks(winner).length)
    remarks.push({ key: "lesson.massed", side: winner, count: strong });
  if (loser === "china" && end.shells > 0 && end.ending !== "resigned")
    remarks.push({ key: "lesson.shells", count: end.shells });

  const luck = fights.reduce((sum, { side, luck }) => sum + (side === winner ? luck : -luck), 0);
  const dice = luck > 0.2 ? "lesson.dice_helped" : luck < -0.2 ? "lesson.dice_hindered" : "lesson.dice_even";
  return [...remarks, { key: dice, side: winner }];
}

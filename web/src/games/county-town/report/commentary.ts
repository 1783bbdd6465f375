// Chooses what to say of each turn, and which moments turned the game.
import type { Side } from "../../../api/games/county-town";
import { episodesOf, type Fight, isFight, type March, type Span, type Turn } from "./chronicle";
import type { Ground } from "./ground";
import { type Candidate, fightRemark, hasEntered, marchRemarks, type Remark } from "./remarks";

export type Chance = (side: Side, move: number) => number;

export const swing = (chance: Chance, { from, to }: Span, side: Side = "china") =>
  chance(side, to) - chance(side, from);

/** A smaller change in the chance to win may be only the estimate's noise. */
const noticeable = 0.08;
const striking = 0.12;
const mostRemarks = 4;
const mostTurningPoints = 4;
/** What is at least this weighty is always told. */
const decisive = 7;

export interface Told {
  turn: Turn;
  /** The key of the remark that names the turn. */
  heading: string;
  /** In the order of play, so China's come first. */
  remarks: Remark[];
  /** What the turn came to. */
  closing: Remark[];
}

type Placed = Candidate & { at: number };

function candidatesOf(ground: Ground, turn: Turn, chance: Chance, story: { entered: boolean }): Placed[] {
  return episodesOf(turn).flatMap((episode) => {
    const found = isFight(episode)
      ? [fightRemark(ground, episode, story.entered)]
      : marchRemarks(ground, episode, story.entered);
    const { before, after, side } = episode;
    story.entered ||= hasEntered(ground, after);
    const bonus = Math.min(3, 15 * Math.abs(swing(chance, episode)));
    const weighed = found.map((each) => ({ ...each, weight: each.weight + bonus }));
    if (before.goals.town_clear !== after.goals.town_clear && !found.some(({ key }) => key === "breakout")) {
      const units = ground.onMap(after, "japan").flatMap(({ id }) => (ground.inTown(after.units[id]) ? id : []));
      const named = found.some(({ key }) => key === "relief_enters" || key === "target_returns");
      if (units.length === 0) weighed.push({ key: "town_clear", weight: 9, side });
      else weighed.push({ key: named ? "reoccupied" : "reoccupied_by", weight: 9, side, others: units });
    }
    if (before.shells > 0 && after.shells === 0 && turn.number < ground.layout.turns) {
      weighed.push({ key: "last_shell", weight: 3, side, count: ground.layout.turns - turn.number });
    }
    return weighed.map((each) => ({ ...each, at: episode.from }));
  });
}

/** Where a turn leaves the game, if that is news. */
function standing(ground: Ground, turn: Turn, chance: Chance): Remark[] {
  const [was, now] = [chance("china", turn.from), chance("china", turn.to)];
  if (turn.after.phase === "over") {
    if (turn.number < ground.layout.turns) return [];
    return [{ key: now > 0.5 ? (was > 0.9 ? "end_safe" : "end_won") : was < 0.1 ? "end_hopeless" : "end_lost" }];
  }
  if (Math.abs(now - was) >= striking) return [{ key: now > was ? "rose" : "fell", was, now }];
  const { holders } = turn.after.goals;
  if (ground.layout.goal || holders === 0) return [];
  if (turn.number === ground.layout.turns - 1) return [{ key: "one_turn_left", count: holders }];
  const cleared = episodesOf(turn).some(({ after }) => after.goals.town_clear);
  return holders < turn.before.goals.holders && !cleared ? [{ key: "holders", count: holders }] : [];
}

/** A side's heavy losses in a turn, when the remarks have left some of them out. */
function toll(ground: Ground, turn: Turn, told: Remark[]): Remark[] {
  const named = told.flatMap(({ fight }) => fight?.lost ?? []);
  const [worst] = (["china", "japan"] as const)
    .map((side) => ({
      side,
      units: turn.fights.flatMap(({ lost }) => lost).filter((id) => ground.unit(id).side === side),
    }))
    .filter(({ units }) => units.length >= 3 && units.some((id) => !named.includes(id)))
    .sort((a, b) => b.units.length - a.units.length);
  return worst ? [{ key: "toll", side: worst.side, count: worst.units.length }] : [];
}

export function tellTurns(ground: Ground, turns: Turn[], chance: Chance): Told[] {
  const story = { entered: turns.slice(0, 1).some(({ before }) => hasEntered(ground, before)) };
  const headings = new Set<string>();
  let lastTold: string[] = [];
  return turns.map((turn) => {
    const kind = ({ key, side }: Remark) => `${key} ${side}`;
    // What was said last turn is less worth saying again.
    const worth = (each: Placed) => each.weight - (lastTold.includes(kind(each)) ? 1.5 : 0);
    const ranked = candidatesOf(ground, turn, chance, story)
      .sort((a, b) => worth(b) - worth(a))
      .filter((each, i, all) => each.weight >= 10 || all.findIndex((other) => kind(other) === kind(each)) === i);
    // A fight tells of the march that led to it.
    const fought = ranked.slice(0, mostRemarks).flatMap(({ fight }) => fight?.attackers ?? []);
    const chosen = ranked
      .filter(({ key, units = [] }) => key !== "screen" || !units.every((id) => fought.includes(id)))
      .filter((each, i) => each.weight >= decisive || (i < mostRemarks && (i < 2 || worth(each) >= 2.5)));
    lastTold = chosen.map(kind);
    const leading = chosen.filter(({ key }) => key !== "last_shell");
    const fresh = leading.find(({ key, weight }) => weight >= 10 || !headings.has(key));
    const heading = fresh?.key ?? (leading[0] && !headings.has("again") ? "again" : (leading[0]?.key ?? "quiet"));
    headings.add(heading);

    const luckiest = chosen.flatMap(({ fight }) => fight ?? []).sort((a, b) => Math.abs(b.luck) - Math.abs(a.luck))[0];
    const remarks = chosen
      .sort((a, b) => a.at - b.at || Number(Boolean(b.units)) - Number(Boolean(a.units)))
      .flatMap((remark): Remark[] => {
        const { fight, side } = remark;
        if (!fight || fight !== luckiest || Math.abs(fight.luck) < striking) return [remark];
        return [remark, { key: fight.luck > 0 ? "lucky" : "unlucky", fight, side }];
      });
    if (remarks.length === 0) remarks.push({ key: "quiet" });
    return { turn, heading, remarks, closing: [...toll(ground, turn, chosen), ...standing(ground, turn, chance)] };
  });
}

function turningRemark(episode: March | Fight, chance: Chance): Remark {
  const { side, turn, from, to } = episode;
  const change = swing(chance, episode, side);
  const facts = { side, turn, was: chance("china", from), now: chance("china", to) };
  if (isFight(episode)) {
    const byDie = episode.luck / change > 0.5;
    const key = byDie ? (change > 0 ? "good_die" : "bad_die") : change > 0 ? "good_attack" : "bad_attack";
    return { ...facts, key: `point.${key}`, fight: episode, space: episode.space };
  }
  const share = (move: number) => (chance(side, move) - chance(side, move - 1)) / change;
  const main = [...episode.travels].sort((a, b) => share(b.move) - share(a.move))[0];
  const way = change > 0 ? "good" : "bad";
  if (!main || share(main.move) < 0.4) return { ...facts, key: `point.${way}_march` };
  return { ...facts, key: `point.${way}_move`, units: [main.unit], space: main.path.at(-1) };
}

/** The marches and fights that changed the chances most, in the order of play. */
export function turningPoints(turns: Turn[], chance: Chance): { move: number; remark: Remark }[] {
  const size = (episode: Span) => Math.abs(swing(chance, episode));
  return turns
    .flatMap(episodesOf)
    .filter((episode) => size(episode) >= noticeable)
    .sort((a, b) => size(b) - size(a))
    .slice(0, mostTurningPoints)
    .sort((a, b) => a.from - b.from)
    .map((episode) => ({ move: episode.to, remark: turningRemark(episode, chance) }));
}

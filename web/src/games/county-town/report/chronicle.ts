// A game's events, gathered into turns, marches and fights.
import type { Result, Side, State } from "../../../api/games/county-town";
import type { Played } from "../../../shell/report/reporter";
import type { CountyTown } from "../types";

/** A run of moves: those that follow the first `from`, up to move `to`. */
export interface Span {
  from: number;
  to: number;
  before: State;
  after: State;
}

export interface Travel {
  kind: "move" | "advance" | "retreat";
  unit: string;
  path: string[];
  move: number;
}

/** One side's movement phase. */
export interface March extends Span {
  turn: number;
  side: Side;
  travels: Travel[];
}

export interface Fight extends Span {
  turn: number;
  /** Counted from 1 in each turn. */
  number: number;
  /** The attacker. */
  side: Side;
  space: string;
  attackers: string[];
  defenders: string[];
  column: number;
  shelled: boolean;
  die: number;
  result: Result;
  /** What the die did to the attacker's chance to win. */
  luck: number;
  hit: string[];
  lost: string[];
  trapped: string[];
  travels: Travel[];
}

export interface Turn extends Span {
  number: number;
  marches: March[];
  fights: Fight[];
}

export function turnsOf({ opening, steps, chance }: Pick<Played<CountyTown>, "opening" | "steps" | "chance">): Turn[] {
  const turns: Turn[] = [];
  let declared: Pick<Span, "from" | "before"> | undefined;
  let forces = { attackers: [] as string[], defenders: [] as string[], shelled: false };
  steps.forEach(({ n, events, state: after }, index) => {
    const before = steps[index - 1]?.state ?? opening;
    if (before.phase === "setup" || events.some(({ kind }) => kind === "resign")) return;
    const span = { from: n - 1, to: n, before, after };
    const reach = (each?: Span) => each && Object.assign(each, { to: n, after });
    if (turns.at(-1)?.number !== before.turn) turns.push({ ...span, number: before.turn, marches: [], fights: [] });
    const turn = turns.at(-1) as Turn;
    const side = before.phase.startsWith("china") ? "china" : "japan";
    reach(turn);
    if (before.phase.endsWith("move")) {
      if (turn.marches.at(-1)?.side !== side) turn.marches.push({ ...span, turn: turn.number, side, travels: [] });
      reach(turn.marches.at(-1));
    }
    if (before.fight && !declared) reach(turn.fights.at(-1));
    for (const { kind, data } of events) {
      const fight = turn.fights.at(-1);
      if (kind === "attack") declared = { from: n - 1, before };
      if (kind === "fight") forces = { attackers: data.attackers, defenders: data.defenders, shelled: false };
      if (kind === "shell") forces.shelled = true;
      if (kind === "roll") {
        const { space, column, die, result } = data;
        const place = { turn: turn.number, number: turn.fights.length + 1, side, space } as const;
        const roll = { column, die, result, luck: chance(side, n) - chance(side, n - 1) };
        turn.fights.push({
          ...span,
          ...declared,
          ...forces,
          ...place,
          ...roll,
          hit: [],
          lost: [],
          trapped: [],
          travels: [],
        });
        declared = undefined;
      }
      if (kind === "disrupted") fight?.hit.push(data.unit);
      if (kind === "eliminated") fight?.lost.push(data.unit);
      if (kind === "trapped") fight?.trapped.push(data.unit);
      if (kind === "move" || kind === "advance" || kind === "retreat") {
        const within = kind === "move" ? turn.marches.at(-1) : fight;
        within?.travels.push({ kind, unit: data.unit, path: data.path, move: n });
      }
    }
  });
  return turns;
}

export const isFight = (episode: March | Fight): episode is Fight => "die" in episode;

/** A turn's marches and fights in the order of play. */
export const episodesOf = ({ marches, fights }: Turn) => [...marches, ...fights].sort((a, b) => a.from - b.from);

// What follows from the player's choice and the engine's help: where counters are drawn, what is lit, and the odds.

import type { Odds } from "../../../api/games/county-town";
import { readMove } from "../log";
import { findUnit } from "../names";
import type { Props } from "../types";
import {
  type Attack,
  ableUnits,
  attackersOf,
  attackMoves,
  attackOf,
  type Choice,
  offered,
  partiesAgainst,
  setUpMoves,
  setUpOf,
} from "./choice";

/** A space, or a counter in it, that the player is looking at. It has no part in any move. */
export interface Look {
  space: string;
  unit?: string;
}

export interface Situation {
  props: Props;
  /** The engine's step if it is the viewer's to decide, and otherwise "wait". */
  step: Props["view"]["state"]["step"] | "wait";
  choice: Choice;
  look?: Look;
  /** The units that the player can do something with. */
  actors: string[];
  /** Where each unit is drawn. */
  positions: Record<string, string>;
  /** The space of the units in hand. */
  origin?: string;
  /** The space whose stack is fanned out. */
  fanned?: string;
  /** The attack that the choice would make. */
  attack?: Attack;
  /** A friend's space that the choice would go to. The player may have meant to pick that friend. */
  doubt?: string;
}

/** A lit space: the moves that choosing it stands for, and its path's cost if it has one. */
export interface Way {
  moves: string[];
  cost?: number;
}

export const isDeciding = ({ interactive, view }: Props) => interactive && view.legal.length > 0;

export function situationOf(props: Props, choice: Choice, look?: Look): Situation {
  const step = isDeciding(props) ? props.view.state.step : "wait";
  const positions = { ...props.view.state.units, ...setUpOf(choice.moves) };
  const origin = positions[choice.units[0] ?? ""];
  const travelling = step === "move" || step === "retreat";
  return {
    props,
    step,
    choice,
    look,
    actors: step === "wait" ? [] : ableUnits(props),
    positions,
    origin,
    fanned: look?.space ?? origin,
    attack: attackOf(props, choice.moves),
    doubt: (travelling && readMove(choice.moves[0] ?? "").space) || undefined,
  };
}

/** The units in a space, the uppermost first. */
export function unitsIn({ positions, props }: Situation, space: string): string[] {
  return props.layout.units.filter((unit) => positions[unit.id] === space).map((unit) => unit.id);
}

/** The counters that are framed: those in the choice, or else the one being looked at. */
export function selectedUnits({ attack, choice, look }: Situation): string[] {
  return attack?.attackers ?? (choice.units.length === 0 && look?.unit ? [look.unit] : choice.units);
}

/** The spaces that can be chosen now. */
export function litSpaces(now: Situation): Map<string, Way> {
  const { props, choice } = now;
  const { help, state } = props.view;
  const [unit, mate] = choice.units;
  const own = (verb: string) => offered(props, verb).filter((move) => move.unit === unit && move.space !== now.origin);
  switch (now.step) {
    case "place":
      return new Map(
        own("place").flatMap((to) => {
          const moves = rearranged(now, to.unit, to.space);
          return moves ? [[to.space, { moves }]] : [];
        }),
      );
    case "move": {
      const cost = (unit && help?.reach?.[unit]?.cost) || {};
      const spaces = mate ? (help?.stacks?.[now.origin ?? ""] ?? []) : Object.keys(cost);
      const moves = (space: string) => choice.units.map((each) => `move ${each} ${space}`);
      return new Map(spaces.map((space) => [space, { moves: moves(space), cost: cost[space] }]));
    }
    case "attack":
      return new Map(
        offered(props, "attack").map(({ space }) => {
          const attackers = partiesAgainst(props, space).slice(0, 1).flatMap(attackersOf);
          return [space, { moves: attackMoves(props, { space, attackers }) }];
        }),
      );
    case "retreat":
      return new Map(own("retreat").map(({ space, move }) => [space, { moves: [move] }]));
    case "advance":
      return new Map(unit && state.fight ? [[state.fight.space, { moves: choice.moves }]] : []);
    default:
      return new Map();
  }
}

/** The set-up with a unit moved, if it can be. It changes places with as few as must make way for it. */
function rearranged({ choice, props }: Situation, unit: string, space: string): string[] | undefined {
  const setUp = setUpOf(choice.moves);
  const origin = setUp[unit] ?? space;
  const unitsAt = (places: typeof setUp, at: string) => Object.keys(places).filter((other) => places[other] === at);
  const there = unitsAt(setUp, space);
  return [[], there.slice(-1), there]
    .map((displaced) => ({ ...setUp, ...Object.fromEntries(displaced.map((other) => [other, origin])), [unit]: space }))
    .filter((places) => [origin, space].every((at) => canStartTogether(props, unitsAt(places, at), at)))
    .map(setUpMoves)[0];
}

/** The engine offers each placement as if it were the only one, so it cannot tell what a set-up's units do to each other. */
function canStartTogether({ layout, view }: Props, units: string[], space: string): boolean {
  const alliances = new Set(units.map((id) => findUnit(layout, id)?.alliance));
  return (
    units.length <= (view.help?.room?.[space] ?? 0) &&
    alliances.size < 2 &&
    units.every((unit) => view.legal.includes(`place ${unit} ${space}`))
  );
}

/** Whether the two units in hand could each go to a space, but not both. */
export function roomForOne(now: Situation, space: string): boolean {
  const { units } = now.choice;
  const { help } = now.props.view;
  const together = help?.stacks?.[now.origin ?? ""]?.includes(space);
  return units.length > 1 && !together && units.every((unit) => help?.reach?.[unit]?.cost[space]);
}

/** The cheapest way for a unit to a space within its reach, with both ends. */
export function pathTo(now: Situation, unit: string, space: string): string[] {
  const via = now.props.view.help?.reach?.[unit]?.via ?? {};
  const path = [];
  for (let step: string | undefined = space; step; step = via[step]) path.unshift(step);
  return [now.positions[unit] ?? space, ...path];
}

/** The engine's odds for the attack being weighed or made. */
export function oddsOf({ props, attack }: Situation): Odds | undefined {
  if (!attack) return props.view.help?.fight;
  const party = partiesAgainst(props, attack.space).find((odds) =>
    attackersOf(odds).includes(attack.attackers[0] ?? ""),
  );
  const attackers = party?.attackers.filter(({ unit }) => attack.attackers.includes(unit)) ?? [];
  const total = attackers.reduce((sum, { strength }) => sum + strength, 0);
  const guns = attackers.some(({ unit }) => findUnit(props.layout, unit)?.artillery);
  const forecast = party?.lesser?.find((lesser) => lesser.attack === total && lesser.guns === guns);
  return party && forecast && { ...party, shell: undefined, ...forecast, attackers };
}

/** Whether the set-up on show is the one that the engine suggests. */
export function isSuggested({ choice, props }: Situation): boolean {
  return choice.moves.every((move) => props.view.help?.suggested?.includes(move));
}

/** The units that a hint would set up somewhere else, each with that space. */
export function hintedPlaces({ props, positions }: Situation): [unit: string, space: string][] {
  return Object.entries(setUpOf(props.hint)).filter(([unit, space]) => positions[unit] !== space);
}

// What the player has picked but not yet sent, and what follows from that and the engine's help.
import { readMove } from "../log";
import { findUnit } from "../names";
import type { Odds, Props } from "../types";

export interface Selection {
  /** The space last chosen. Its stack is fanned out. */
  space?: string;
  /** The units in hand, or the one being looked at. */
  units: string[];
  /** A friend's space, where the player may mean either to stack or to pick that friend. */
  doubt?: string;
  /** The attack being weighed. */
  attack?: { space: string; attackers: string[] };
  /** Where the group being set up would stand. */
  draft: Record<string, string>;
}

/** A position with the player's selection in it. */
export interface Situation extends Selection {
  props: Props;
  /** The engine's step if it is the viewer's to decide, and otherwise "wait". */
  step: Props["view"]["state"]["step"] | "wait";
  /** Where each unit is drawn. */
  positions: Record<string, string>;
}

export function situationOf(props: Props, selection: Selection): Situation {
  const { state, legal } = props.view;
  const step = props.interactive && legal.length > 0 ? state.step : "wait";
  return { ...selection, props, step, positions: { ...state.units, ...selection.draft } };
}

/** The units in a space, the uppermost first. */
export function unitsIn({ positions, props }: Situation, space: string): string[] {
  return props.layout.units.filter((unit) => positions[unit.id] === space).map((unit) => unit.id);
}

/** The legal moves with one of some verbs. */
export function offered(props: Props, ...verbs: string[]) {
  return props.view.legal.map(readMove).filter((move) => verbs.includes(move.verb));
}

/** The units that the player can do something with now. */
export function actors({ props, step, draft }: Situation): string[] {
  if (step === "wait") return [];
  if (step === "place") return Object.keys(draft);
  if (step === "move") return props.view.help?.movable ?? [];
  return [...new Set(offered(props, "attack", "join", "disrupt", "retreat", "advance").map((move) => move.unit))];
}

/** The units in hand, if they are the player's to move. */
export function inHand(now: Situation): string[] {
  const able = actors(now);
  return now.units.filter((unit) => able.includes(unit));
}

/** The spaces that can be chosen now, each with its path's cost if it has one. */
export function litSpaces(now: Situation): Map<string, number | undefined> {
  const { help, state } = now.props.view;
  const free = (spaces: string[]) => new Map(spaces.map((space) => [space, undefined]));
  const [unit, mate] = inHand(now);
  switch (now.step) {
    case "move": {
      const cost = (unit && help?.reach?.[unit]?.cost) || {};
      const spaces = mate ? (help?.stacks?.[now.space ?? ""] ?? []) : Object.keys(cost);
      return new Map(spaces.map((space) => [space, cost[space]]));
    }
    case "place":
    case "retreat":
      return free(
        offered(now.props, now.step)
          .filter((move) => move.unit === unit && move.space !== now.space)
          .map((move) => move.space),
      );
    case "attack":
      return free(offered(now.props, "attack").map((move) => move.space));
    case "advance":
      return free(state.fight ? [state.fight.space] : []);
    default:
      return free([]);
  }
}

/** The cheapest way for a unit to a space within its reach, with both ends. */
export function pathTo(now: Situation, unit: string, space: string): string[] {
  const via = now.props.view.help?.reach?.[unit]?.via ?? {};
  const path = [];
  for (let step: string | undefined = space; step; step = via[step]) path.unshift(step);
  return [now.positions[unit] ?? space, ...path];
}

/** The groups that could attack a space, the strongest first. */
export function partiesAgainst(props: Props, space: string): Odds[] {
  return (props.view.help?.attacks ?? []).filter((odds) => odds.space === space).sort((a, b) => b.attack - a.attack);
}

export const attackersOf = (odds: Odds) => odds.attackers.map(({ unit }) => unit);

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

export function draftOf(moves: readonly string[]): Record<string, string> {
  const places = moves.map(readMove).filter((move) => move.verb === "place");
  return Object.fromEntries(places.map((move) => [move.unit, move.space]));
}

/** What is picked for the player when a decision comes up: the hint if there is one, or what must be dealt with. */
export function openingSelection(props: Props): Selection {
  const { state, help } = props.view;
  if (!props.interactive) return { units: [], draft: {} };
  const hints = props.hint.map(readMove);
  const draft = { ...draftOf(help?.suggested ?? []), ...(state.step === "place" ? draftOf(props.hint) : {}) };
  const first = hints[0] ?? offered(props, "retreat")[0];
  if (first?.verb === "attack") {
    // A hint that stops short of `fight` leaves open who joins, and then all do.
    const attackers = props.hint.includes("fight")
      ? hints.flatMap(({ unit }) => unit || [])
      : (partiesAgainst(props, first.space)
          .map(attackersOf)
          .find((party) => party.includes(first.unit)) ?? []);
    return { units: [], draft, attack: { space: first.space, attackers } };
  }
  if (first?.verb === "move" || first?.verb === "retreat") {
    return { units: [first.unit], space: state.units[first.unit], draft };
  }
  return { units: [], draft };
}

// What the player is about to do. The dock, the lights, the odds and the buttons are all drawn from this one value.

import type { Odds } from "../../../api/games/county-town";
import { readMove } from "../log";
import type { Props } from "../types";

export interface Choice {
  /** The units in hand. */
  units: string[];
  /** What the main button sends: a whole set-up, a whole attack, or the move of the units in hand. */
  moves: string[];
}

export interface Attack {
  space: string;
  attackers: string[];
}

export const NO_CHOICE: Choice = { units: [], moves: [] };

/** The legal moves with one of some verbs. */
export function offered(props: Props, ...verbs: string[]) {
  return props.view.legal.map((move) => ({ move, ...readMove(move) })).filter(({ verb }) => verbs.includes(verb));
}

/** The units that the player can do something with in this decision. */
export function ableUnits(props: Props): string[] {
  if (props.view.state.step === "move") return props.view.help?.movable ?? [];
  const moves = offered(props, "place", "attack", "join", "disrupt", "retreat", "advance");
  return [...new Set(moves.map((move) => move.unit))];
}

/** Takes units in hand. A unit that can only take a hit or advance brings that move with it. */
export function holding(props: Props, units: string[]): Choice {
  const moves = offered(props, "disrupt", "advance").filter(({ unit }) => units.includes(unit));
  return { units, moves: moves.map(({ move }) => move) };
}

/** Where some moves would set units up. */
export function setUpOf(moves: readonly string[]): Record<string, string> {
  const places = moves.map(readMove).filter((move) => move.verb === "place");
  return Object.fromEntries(places.map((move) => [move.unit, move.space]));
}

export const setUpMoves = (setUp: Record<string, string>) =>
  Object.entries(setUp).map(([unit, space]) => `place ${unit} ${space}`);

/** The groups that could attack a space, the strongest first. */
export function partiesAgainst({ view: { help } }: Props, space: string): Odds[] {
  const parties = help?.reinforced ? [help.reinforced] : (help?.attacks ?? []);
  return parties.filter((odds) => odds.space === space).sort((a, b) => b.attack - a.attack);
}

export const attackersOf = (odds: Odds) => odds.attackers.map(({ unit }) => unit);

/** The moves that make an attack, less those that have been made. */
export function attackMoves(props: Props, { space, attackers }: Attack): string[] {
  const declared = props.view.state.fight?.attackers ?? [];
  const moves = attackers
    .filter((unit) => !declared.includes(unit))
    .map((unit, i) => (i === 0 && declared.length === 0 ? `attack ${space} ${unit}` : `join ${unit}`));
  return [...moves, "fight"];
}

/** The attack that some moves would make. */
export function attackOf(props: Props, moves: readonly string[]): Attack | undefined {
  const words = moves.map(readMove).filter(({ verb }) => ["attack", "join", "fight"].includes(verb));
  const { fight } = props.view.state;
  const space = words[0] && (words[0].space || fight?.space);
  const attackers = new Set([...(fight?.attackers ?? []), ...words.flatMap(({ unit }) => unit || [])]);
  return space ? { space, attackers: [...attackers] } : undefined;
}

/** What is chosen for the player when a decision comes up. */
export function openingChoice(props: Props): Choice {
  const { state, help } = props.view;
  const able = ableUnits(props);
  switch (state.step) {
    case "place":
      return { units: [], moves: help?.suggested ?? [] };
    case "join":
      return { units: [], moves: [...offered(props, "join").map(({ move }) => move), "fight"] };
    case "retreat":
      return holding(props, [offered(props, "retreat")[0]?.unit ?? able[0] ?? ""]);
    case "hit":
    case "advance":
      return able.length === 1 ? holding(props, able) : NO_CHOICE;
    default:
      return NO_CHOICE;
  }
}

/** A choice that was kept in the browser, if the engine still offers all of it. */
export function restored(props: Props, { units, moves }: Partial<Choice>): Choice | undefined {
  if (!isWords(units) || !isWords(moves)) return undefined;
  const { state, legal } = props.view;
  const able = ableUnits(props);
  if (!units.every((unit) => able.includes(unit))) return undefined;
  if (state.step === "place") {
    // Some of the group may be on the map already.
    const setUp = Object.entries(setUpOf(moves)).filter(([unit]) => able.includes(unit));
    const rest = setUpMoves(Object.fromEntries(setUp));
    return rest.length === able.length && rest.every((move) => legal.includes(move))
      ? { units, moves: rest }
      : undefined;
  }
  const attack = attackOf(props, moves);
  if (!attack) return moves.every((move) => legal.includes(move)) ? { units, moves } : undefined;
  const possible = partiesAgainst(props, attack.space)
    .map(attackersOf)
    .some((party) => attack.attackers.every((unit) => party.includes(unit)));
  return possible ? { units, moves: attackMoves(props, attack) } : undefined;
}

const isWords = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((word) => typeof word === "string");

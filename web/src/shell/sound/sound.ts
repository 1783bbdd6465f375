// What a sound is, and what a game says about its own.
import type { Setting, Shapes, Step } from "../game";

/** One oscillator, or noise through a filter. Times are in seconds. */
export interface Voice {
  /** "hiss" is the noise round `pitch`, and "rumble" all the noise below it. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "hiss" | "rumble";
  /** In hertz. It glides through these at even intervals. */
  pitch: number[];
  /** From 0 to 1. */
  level: number;
  at?: number;
  length: number;
  /** How long it swells, and then how long it stays, before it dies away. */
  rise?: number;
  hold?: number;
}

export type Sound = readonly Voice[];

/** One part of a step's animation. */
export interface Part {
  /** Its share of the step. If the step is shorter than its parts together, their sounds are shortened to match. */
  milliseconds: number;
  /** Played as the part begins. */
  sound?: Sound;
  /** The seat whose device vibrates with it. */
  shakes?: string;
}

/** The whole room hears these, so they may depend only on what a spectator sees. */
export interface GameSounds<G extends Shapes = Shapes> {
  /** A step's parts in order, the silent ones too. */
  parts(step: Step<G>, setting: Setting<G>): Part[];
  /** Played when the result comes on show. */
  ending?(winners: string[]): Sound;
  /** Whether the decision in this state is one that `alwaysPass` spares a seat that has no choice. */
  isPassable?(state: G["state"]): boolean;
}

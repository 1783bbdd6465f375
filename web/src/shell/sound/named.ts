// The sounds that belong to no one game, and the parts that games build theirs from.
import type { Sound } from "./sound";

/** Something small and hard that meets the table. */
export const knock = (at: number, hertz: number, level: number): Sound => [
  { wave: "hiss", pitch: [hertz * 3], level, at, length: 0.04 },
  { wave: "sine", pitch: [hertz, hertz * 0.7], level: level / 2, at, length: 0.07 },
];

export const bell = (at: number, hertz: number, level: number, length = 0.6): Sound => [
  { wave: "sine", pitch: [hertz], level, at, length, rise: 0.008 },
  { wave: "sine", pitch: [hertz * 2], level: level / 4, at, length: length / 2, rise: 0.008 },
];

/** Two saws a little apart, which beat like brass. */
export const horn = (at: number, hertz: number, held: number, level = 0.07): Sound =>
  [1, 1.006].map((detune) => ({
    wave: "sawtooth",
    pitch: [hertz * detune],
    level,
    at,
    length: held + 0.25,
    rise: 0.025,
    hold: held,
  }));

export const named = {
  turn: [...bell(0, 659, 0.09), ...bell(0.13, 880, 0.09)],
  tick: knock(0, 900, 0.15),
  stamp: [...knock(0, 260, 0.4), { wave: "rumble", pitch: [1500, 200], level: 0.35, length: 0.18 }],
  fanfare: [
    ...[0, 0.14, 0.28].flatMap((at) => horn(at, 392, 0.04)),
    ...horn(0.42, 523, 0.25),
    ...horn(0.8, 392, 0.05),
    ...horn(0.95, 523, 0.05),
    ...[262, 523, 659, 784].flatMap((hertz) => horn(1.12, hertz, 0.7, 0.045)),
  ],
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof named;

// Nuclear War's sounds, in the manner of a cartoon. Each goes with a beat, and is chosen by what everybody sees of it.
import { bell, horn, knock, named } from "../../shell/sound/named";
import type { GameSounds, Sound, Voice } from "../../shell/sound/sound";
import { type Beat, beatsOf } from "./board/beats";
import type { NuclearWar } from "./shapes";

const boom = (length: number, level: number, at = 0): Sound => [
  { wave: "rumble", pitch: [3000, 700, 300, 120], level, at, length, hold: length / 8 },
  { wave: "triangle", pitch: [130, 35], level: level / 2, at, length: length * 0.7 },
];

const wail = (pitch: number[], length: number, level: number): Sound =>
  [1, 1.2].map((interval) => ({
    wave: "sawtooth",
    pitch: pitch.map((hertz) => hertz * interval),
    level,
    length,
    rise: 0.15,
    hold: length - 0.45,
  }));

const rustle = (at: number): Voice => ({ wave: "hiss", pitch: [1800, 4000], level: 0.1, at, length: 0.12, rise: 0.03 });

export const sounds = {
  card: [rustle(0)],
  flip: [rustle(0), ...knock(0.12, 320, 0.14)],
  shuffle: [0, 0.07, 0.13, 0.18, 0.23, 0.28, 0.34, 0.42].map(rustle),
  // The wire from the newsroom.
  bulletin: [0, 0.09, 0.18, 0.36, 0.45].map((at) => ({
    wave: "square",
    pitch: [1047],
    level: 0.05,
    at,
    length: 0.07,
    hold: 0.04,
  })),
  jingle: [523, 659, 784, 1047].flatMap((hertz, index) => bell(index * 0.11, hertz, 0.1, 0.45)),
  arm: [...knock(0, 220, 0.25), { wave: "sawtooth", pitch: [110, 330], level: 0.06, length: 0.6, rise: 0.4 }],
  launch: [
    ...wail([330, 620, 700, 640, 480], 1.2, 0.06),
    { wave: "rumble", pitch: [250, 2400], level: 0.3, length: 1.2, rise: 0.25, hold: 0.3 },
  ],
  intercept: [
    { wave: "square", pitch: [500, 2200], level: 0.07, length: 0.16, hold: 0.1 },
    ...boom(0.35, 0.25, 0.14),
    { wave: "sine", pitch: [1700, 450], level: 0.09, at: 0.25, length: 0.8, rise: 0.05, hold: 0.5 },
  ],
  // Two dice bounce ever faster, and come to rest as their pictures do.
  dice: [0, 0.05, 0.2, 0.28, 0.37, 0.46, 0.5, 0.58, 0.61, 0.68, 0.74].flatMap((at, index) =>
    knock(at, index % 2 ? 820 : 640, 0.3 - index * 0.018),
  ),
  spinner: Array.from({ length: 16 }, (_, index) =>
    knock(0.03 * (1.25 ** index - 1) + index * 0.002, 1100, 0.16),
  ).flat(),
  blast: boom(1.5, 0.42),
  dud: [
    ...knock(0, 180, 0.25),
    { wave: "hiss", pitch: [4000, 900], level: 0.16, at: 0.08, length: 0.5, rise: 0.05, hold: 0.15 },
    { wave: "triangle", pitch: [420, 380, 150], level: 0.16, at: 0.4, length: 0.4, hold: 0.2 },
  ],
  doomsday: [...boom(2.2, 0.34), ...boom(1.4, 0.2, 0.35), ...wail([700, 160], 2.2, 0.04)],
  // A band that has not rehearsed the state funeral.
  death: [
    ...horn(0, 294, 0.16),
    ...horn(0.32, 262, 0.16),
    ...horn(0.64, 233, 0.16),
    { wave: "sawtooth", pitch: [220, 226, 214, 222, 205, 165], level: 0.12, at: 0.96, length: 0.9, hold: 0.55 },
  ],
  peace: [523, 784, 659].flatMap((hertz, index) => bell(index * 0.22, hertz, 0.11, 0.9)),
  wind: [{ wave: "hiss", pitch: [400, 900, 500, 750, 300], level: 0.3, length: 2.5, rise: 0.7, hold: 0.9 }],
} satisfies Record<string, Sound>;

const byKind: Partial<Record<Beat["kind"], Sound>> = {
  draw: sounds.card,
  place: sounds.card,
  reshuffle: sounds.shuffle,
  redeal: sounds.shuffle,
  secret: sounds.bulletin,
  secret_void: sounds.bulletin,
  turn_up: sounds.flip,
  propaganda: sounds.jingle,
  hold: sounds.arm,
  attack: sounds.launch,
  intercept: sounds.intercept,
  doomsday: sounds.doomsday,
  death: sounds.death,
  peace: sounds.peace,
};

function effectsOf(beat: Beat): { sound?: Sound; shakes?: string } {
  if (beat.kind === "throw") return { sound: beat.data.dice ? sounds.dice : sounds.spinner };
  if (beat.kind !== "roll") return { sound: byKind[beat.kind] };
  return beat.data.amount ? { sound: sounds.blast, shakes: beat.data.other } : { sound: sounds.dud };
}

export default {
  parts: (step, { seat }) =>
    beatsOf(step, seat).map((beat) => ({ milliseconds: beat.milliseconds, ...effectsOf(beat) })),
  ending: (winners) => (winners.length > 0 ? named.fanfare : sounds.wind),
  isPassable: ({ step }) => step === "defend",
} satisfies GameSounds<NuclearWar>;

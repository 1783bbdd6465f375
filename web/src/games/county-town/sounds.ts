// County Town sounds like a board on a table: counters and a die, and nothing of the war.
import { knock } from "../../shell/sound/named";
import type { GameSounds, Sound } from "../../shell/sound/sound";
import type { CountyTown } from "./types";

export const sounds = {
  counter: knock(0, 340, 0.14),
  die: [0, 0.13, 0.23, 0.3, 0.35].flatMap((at, index) => knock(at, index % 2 ? 700 : 620, 0.16 - index * 0.025)),
} satisfies Record<string, Sound>;

const setDown = new Set<CountyTown["event"]["kind"]>(["place", "move", "retreat", "advance", "disrupted", "recovered"]);

export default {
  parts({ events }) {
    if (events.some(({ kind }) => kind === "roll")) return [{ milliseconds: 400, sound: sounds.die }];
    // A counter comes to rest near the end of its step.
    const moved = events.some(({ kind }) => setDown.has(kind));
    return moved ? [{ milliseconds: 40 }, { milliseconds: 10, sound: sounds.counter }] : [];
  },
} satisfies GameSounds<CountyTown>;

// What in a move is worth a bot's word, or a headline. Only public events count.
import type { Step } from "../../../shell/game";
import type { Occasion, Story } from "../../../shell/talk/part";
import { nameArgs } from "../log";
import type { Names, NuclearWar } from "../shapes";

/** A hit of this many millions makes the news. */
const heavyHit = 20;

export const tempers = ["hawk", "sulker", "clerk", "showman", "dove", "boffin"];

const chances = { won: 1, died: 0.8, intercepted: 0.6, missed: 0.5, hit: 0.35, robbed: 0.25 };

export const deaths = ({ events }: Step<NuclearWar>) =>
  events.flatMap((event) => (event.kind === "death" ? [event.data.seat] : []));

export function occasions(step: Step<NuclearWar>): Occasion[] {
  const found: Occasion[] = [];
  const dead = deaths(step);
  const add = (kind: keyof typeof chances, seat: string) => {
    if (kind === "died" || !dead.includes(seat)) found.push({ kind, seat, chance: chances[kind] });
  };
  for (const { kind, data } of step.events) {
    if (kind === "win") add("won", data.seat);
    if (kind === "death") add("died", data.seat);
    if (kind === "intercept") add("intercepted", data.seat);
    if (kind === "roll") add(data.amount ? "hit" : "missed", data.other);
    if (kind === "loss" && step.events.some((other) => other.kind === "gain")) add("robbed", data.seat);
  }
  return found.sort((a, b) => b.chance - a.chance);
}

export function story({ events }: Step<NuclearWar>, names: Names): Story | undefined {
  const event =
    events.find(({ kind }) => kind === "death") ??
    events.find(({ kind, data }) => kind === "peace" || (kind === "roll" && data.amount >= heavyHit));
  return event && { kind: event.kind, args: nameArgs({ ...event.data }, names) };
}

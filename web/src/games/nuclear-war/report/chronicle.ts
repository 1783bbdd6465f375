// A game's events, gathered into what each country did to whom. The paper calls a turn a day.
import type { Cause, State } from "../../../api/games/nuclear-war";
import type { Played } from "../../../shell/report/reporter";
import type { NuclearWar } from "../shapes";

export interface Deed {
  kind: "strike" | "propaganda" | "secret";
  move: number;
  day: number;
  seat: string;
  /** Its target; the seat itself for a secret that is aimed at nobody. */
  other: string;
  /** The warhead, the propaganda or the secret. */
  card: string;
  carrier?: string;
  /** The millions who died, and those who changed country. */
  dead: number;
  moved: number;
  /** The anti-missile that stopped it. */
  stoppedBy?: string;
  retaliation: boolean;
}

export interface Death {
  move: number;
  day: number;
  seat: string;
  other: string;
  cause: Cause;
  card: string;
}

export interface Chronicle {
  /** The move that ended the deal, and the state then. */
  began: number;
  start: State;
  end: State;
  deeds: Deed[];
  deaths: Death[];
  /** Cards that were turned up to no purpose. */
  wasted: { seat: string; card: string; move: number }[];
  /** Each day has the moves that follow the first `from`, up to move `to`. */
  days: { day: number; from: number; to: number }[];
}

export function chronicleOf({ opening, steps }: Pick<Played<NuclearWar>, "opening" | "steps">): Chronicle {
  // A deal that was made again is no part of the story.
  const dealt = steps.findLast(({ events }) => events.some(({ kind }) => kind === "start"));
  const began = dealt?.n ?? 0;
  const [start, end] = [dealt?.state ?? opening, steps.at(-1)?.state ?? opening];
  const chronicle: Chronicle = { began, start, end, deeds: [], deaths: [], wasted: [], days: [] };
  const { deeds, deaths, wasted, days } = chronicle;
  let before = start;
  for (const { n: move, events, state } of steps.filter(({ n }) => n > began)) {
    const day = Math.max(1, before.turns);
    if (days.at(-1)?.day !== day) days.push({ day, from: move - 1, to: move });
    Object.assign(days.at(-1) ?? {}, { to: move });
    const blank = { move, day, dead: 0, moved: 0, retaliation: false };
    for (const { kind, data } of events) {
      const deed = deeds.at(-1);
      if (kind === "attack") {
        const { seat, other, warhead: card, carrier } = data;
        const retaliation = deaths.some((death) => death.seat === seat);
        deeds.push({ ...blank, kind: "strike", seat, other, card, carrier, retaliation });
      }
      if (kind === "propaganda" || kind === "secret") deeds.push({ ...blank, kind, other: data.seat, ...data });
      if (kind === "death") deaths.push({ move, day, ...data });
      if (kind === "wasted") wasted.push({ move, ...data });
      if (!deed) continue;
      if (kind === "intercept") deed.stoppedBy = data.card;
      if (kind === "loss") deed.dead += data.amount;
      if (kind === "gain") deed.moved += data.amount;
    }
    before = state;
  }
  // Those whom one country lost and another gained did not die.
  for (const deed of deeds) deed.dead = Math.max(0, deed.dead - deed.moved);
  return chronicle;
}

export const total = (deeds: Deed[], of: "dead" | "moved") => deeds.reduce((sum, deed) => sum + deed[of], 0);

export const worldPopulation = ({ players }: State) =>
  players.reduce((sum, { population }) => sum + (population ?? 0), 0);

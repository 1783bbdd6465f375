// One move can hold several pieces of news: a hit, a death, the end. Each is a beat of its animation.
import { useEffect, useState } from "preact/hooks";
import type { GameEvent, RollData } from "../../../api/games/nuclear-war";
import type { Step } from "../../../shell/game";
import type { Names, NuclearWar, Table } from "../shapes";

/** A beat's first event, or "throw" while the dice or the spinner are still moving. */
type Opening = GameEvent | { kind: "throw"; data: RollData };

export type Beat = Opening & {
  /** That event and its consequences. */
  events: GameEvent[];
  /** All the events of its move. */
  together: GameEvent[];
  milliseconds: number;
  /** Tells it from every other beat of the game. */
  key: string;
};

type Kind = Beat["kind"];

/** The events that begin a beat, and how long each stays. */
const MILLISECONDS: Partial<Record<Kind, number>> = {
  draw: 250,
  place: 300,
  reshuffle: 700,
  start: 1000,
  redeal: 2000,
  turn_lost: 1000,
  secret: 2200,
  secret_void: 1600,
  turn_up: 1100,
  propaganda: 1400,
  hold: 1100,
  attack: 1200,
  intercept: 1700,
  throw: 1000,
  roll: 1500,
  doomsday: 2200,
  death: 1900,
  done: 600,
  peace: 1400,
  keep: 500,
  rearm: 700,
};

/** How long each event is shown where the server times them. Draws take no time there, or the deal would. */
export const eventTimes: Record<string, number> = Object.fromEntries(
  Object.entries(MILLISECONDS)
    .filter(([kind]) => kind !== "draw" && kind !== "throw")
    .map(([kind, time]) => [kind, kind === "roll" ? time + (MILLISECONDS.throw ?? 0) : time]),
);

/** Beats that leave the last piece of news where it is. */
const QUIET = new Set<Kind>(["draw", "place"]);

/** What a player has just chosen is no news to them. */
const CHOSEN = new Set<Kind>(["secret", "secret_void", "turn_up", "propaganda", "hold", "keep", "rearm", "done"]);

const CONSEQUENCES = new Set<Kind>([
  "gain",
  "loss",
  "skip",
  "war",
  "wasted",
  "carrier_lost",
  "retaliation",
  "shelter",
  "shelters_closed",
]);

export function beatsOf(step: Step<NuclearWar>, viewer: string | null): Beat[] {
  const beats: Beat[] = [];
  const begin = (opening: Opening, event: GameEvent) => {
    const { kind } = opening;
    const haste = step.by === viewer && CHOSEN.has(kind) ? 0.6 : 1;
    const milliseconds = (MILLISECONDS[kind] ?? 0) * haste;
    const key = `${step.n}.${beats.length}`;
    beats.push({ ...opening, events: [event], together: step.events, milliseconds, key });
  };
  for (const event of step.events) {
    if (event.kind === "draw" && step.state.phase === "setup") continue;
    if (event.kind === "roll") begin({ ...event, kind: "throw" }, event);
    if (event.kind in MILLISECONDS) begin(event, event);
    else if (CONSEQUENCES.has(event.kind)) beats.at(-1)?.events.push(event);
  }
  return beats;
}

export const total = (beats: Beat[]) => beats.reduce((sum, beat) => sum + beat.milliseconds, 0);

export const durationOf = (step: Step<NuclearWar>, { seat }: Names) => total(beatsOf(step, seat));

const isNews = (beat: Beat) => !QUIET.has(beat.kind) && beat.kind !== "throw";

function latestNews({ history, seat }: Table, before: number): Beat | undefined {
  const told = history.findLast((step) => step.n < before && beatsOf(step, seat).some(isNews));
  return told && beatsOf(told, seat).findLast(isNews);
}

/** The beat being animated, if any, and the news to show, which outlasts its beat. */
export function useBeats(table: Table): { live?: Beat; news?: Beat } {
  const { step, seat, duration } = table;
  const beats = step ? beatsOf(step, seat) : [];
  const [reached, reach] = useState({ step, index: 0 });
  const index = reached.step === step ? reached.index : 0;
  const live = beats[index];
  const wait = live && index < beats.length - 1 ? (live.milliseconds * duration) / total(beats) : null;
  useEffect(() => {
    if (wait === null) return;
    const timer = setTimeout(() => reach({ step, index: index + 1 }), wait);
    return () => clearTimeout(timer);
  }, [step, index, wait]);
  if (live && !QUIET.has(live.kind)) return { live, news: live };
  return { live, news: latestNews(table, step ? step.n : table.view.moves + 1) };
}

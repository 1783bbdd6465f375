// How a table's playback is timed, where its game has bots that take a beat and dice that are thrown by hand.
import { computed, effect, signal } from "@preact/signals";
import type { Flight, Pause, Step } from "../game";
import { staging } from "../settings";
import type { Cue } from "../stage/playback";
import { paced } from "../stage/show";
import type { Feed } from "./feed";
import type { Session } from "./session";

/** How many milliseconds a bot seems to think about an attack, where no party's flight sets the time. */
const answerTime = 1000;

/** The times at which a table's screens all show its steps, if they do. */
export function cuesOf({ view, skew }: Feed): Cue[] | undefined {
  const { in_step, cues = [] } = view.table.party ?? {};
  return in_step ? cues.map((cue) => ({ ...cue, from: cue.from - skew, to: cue.to - skew })) : undefined;
}

export function pauseBefore(session: Session, step: Step): Omit<Pause, "until"> | undefined {
  const { party } = session.client;
  if (!party || session.hurried.peek()) return;
  const { seats } = session.room.peek();
  if (step.bot || seats.some(({ seat, kind }) => seat === step.by && kind === "bot")) {
    return { length: paced(party.isAnswer(step) ? answerTime : (party.timing.beat ?? 0)) };
  }
  const thrower = party.throwerOf(step);
  const here = session.feeds.some(({ seat, sight }) => seat === thrower && !sight.peek().view.preferences?.stand_in);
  // A big screen must not show a roll that its thrower has yet to see.
  const watched =
    staging.peek() && seats.some(({ seat, kind, stand_in }) => seat === thrower && kind === "human" && !stand_in);
  // What a player missed has been thrown already.
  const fresh = step.n > (session.missed.peek()?.to ?? 0);
  return thrower && (here || watched) && fresh ? { length: paced(party.timing.throw ?? 0), thrower } : undefined;
}

/** The time that a target has, if the table is a party. */
export function flightOf(session: Session): Flight | undefined {
  const { party } = session.room.value;
  if (!party) return;
  const { step, pause } = session.playback.current.value ?? {};
  const flight = { length: party.flight, land: (move: string) => void session.commit([move]) };
  if (step) return pause && session.client.party?.isAnswer(step) ? { ...flight, until: pause.until } : undefined;
  const until = party.flight_ends ? Date.parse(party.flight_ends) - session.feed.value.skew : undefined;
  return { ...flight, until, stopped: party.time_asked };
}

/** Whether the step on show has yet to show its result, which words must then not give away. */
export function followSuspense({ playback, client }: Session) {
  const settled = signal<Step | undefined>(undefined);
  const share = ({ step }: { step: Step }) => client.party?.suspenseOf(step) ?? 0;
  const lasts = computed(() => {
    const current = playback.current.value;
    return Boolean(current && !current.pause && settled.value !== current.step && share(current) > 0);
  });
  function watch() {
    return effect(() => {
      const current = playback.current.value;
      if (!current || !lasts.value) return;
      const timer = setTimeout(() => (settled.value = current.step), share(current) * current.duration);
      return () => clearTimeout(timer);
    });
  }
  return { lasts, watch };
}

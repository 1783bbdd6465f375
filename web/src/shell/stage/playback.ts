import { batch, signal } from "@preact/signals";
import type { Pause, Step } from "../game";

const sameStep = (a: Step, b: Step | undefined) =>
  a === b || (a.by === b?.by && a.move === b.move && JSON.stringify(a.events) === JSON.stringify(b.events));

/** When a step is shown on every screen of a table, by this device's clock. */
export interface Cue {
  n: number;
  from: number;
  to: number;
  thrower?: string;
}

/** A step and how long it is shown. With `pause` it has not begun, and the board stands as it was before it. */
interface Showing {
  step: Step;
  duration: number;
  pause?: Pause;
}

/** Shows a game's steps one at a time, however fast they arrive. */
export class Playback {
  /** The game's latest steps, in order. */
  readonly steps = signal<readonly Step[]>([]);
  /** How many moves have been shown or passed over, the one being shown included. */
  readonly shown = signal(0);
  /** Null once playback has caught up. */
  readonly current = signal<Showing | null>(null);

  readonly #duration: (step: Step) => number;
  readonly #pauseBefore: (step: Step) => Omit<Pause, "until"> | undefined;
  #cues: readonly Cue[] | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #paused = false;

  constructor(
    duration: (step: Step) => number,
    pauseBefore: (step: Step) => Omit<Pause, "until"> | undefined = () => undefined,
  ) {
    this.#duration = duration;
    this.#pauseBefore = pauseBefore;
  }

  /**
   * Takes the game's steps as they now are. Where an undo cut them, playback goes back too.
   * With `cues` it keeps their time and not its own, and nothing can hurry it or hold it up.
   */
  follow(steps: readonly Step[], cues?: readonly Cue[]) {
    this.#cues = cues;
    const start = (steps[0]?.n ?? 1) - 1;
    const cut = this.steps.peek().find((step) => step.n > start && !sameStep(step, steps[step.n - start - 1]));
    const kept = Math.min(cut ? cut.n - 1 : Number.POSITIVE_INFINITY, steps.at(-1)?.n ?? 0);
    const showing = this.current.peek()?.step.n;
    // Playback that has fallen behind the oldest step goes on from there.
    if (kept < (showing ?? this.shown.peek()) || (showing ?? Number.POSITIVE_INFINITY) <= start) {
      this.restart(steps, Math.min(kept, this.shown.peek()), cues);
      return;
    }
    batch(() => {
      this.steps.value = steps;
      if (cues || !showing) this.#advance();
    });
  }

  /** Plays on from a number of moves. */
  restart(steps: readonly Step[], shown: number, cues?: readonly Cue[]) {
    this.#cues = cues;
    batch(() => {
      this.steps.value = steps;
      this.shown.value = Math.min(shown, steps.at(-1)?.n ?? 0);
      this.current.value = null;
      this.#advance();
    });
  }

  skip() {
    if (!this.#cues) this.restart(this.steps.peek(), Number.POSITIVE_INFINITY);
  }

  /** Ends the pause before a step, as when the dice are thrown. */
  endPause() {
    if (this.current.peek()?.pause) this.#advance();
  }

  /** Holds playback at the next step to show, while nobody can see it. */
  pause(paused: boolean) {
    if (paused === this.#paused) return;
    this.#paused = paused;
    const current = this.current.peek();
    if (this.#cues) this.#advance();
    else this.#show(current?.pause ? { ...current, pause: beginning(current.pause) } : current);
  }

  #advance() {
    if (this.#cues) this.#showCue(this.#cues);
    else this.#show(this.#next());
  }

  #next(): Showing | null {
    const waited = this.current.peek();
    for (const step of this.steps.peek()) {
      if (step.n <= this.shown.peek()) continue;
      const duration = this.#duration(step);
      const pause = waited?.pause && waited.step.n >= step.n ? undefined : this.#pauseBefore(step);
      if (pause?.length) return { step, duration, pause: beginning(pause) };
      if (duration > 0) return { step, duration };
    }
    return null;
  }

  #showCue(cues: readonly Cue[]) {
    const now = Date.now();
    const was = this.current.peek();
    // The two clocks are compared afresh with each view, which must not take playback back.
    const cue = cues.find(({ n, to }) => to > now && n >= (was?.step.n ?? this.shown.peek() + 1));
    const step = cue && this.steps.peek().find(({ n }) => n === cue.n);
    if (!cue || !step) return this.#show(null);
    const same = was?.step.n === step.n ? was : undefined;
    if (same && !same.pause) return this.#show(same, cue.to - now);
    if (cue.from <= now) return this.#show({ step, duration: cue.to - now });
    const pause = { until: cue.from, length: same?.pause?.length ?? cue.from - now, thrower: cue.thrower };
    this.#show({ step, duration: cue.to - cue.from, pause }, cue.from - now);
  }

  #show(showing: Showing | null, time = showing?.pause?.length ?? showing?.duration) {
    clearTimeout(this.#timer);
    if (showing && !this.#paused) this.#timer = setTimeout(() => this.#advance(), time);
    batch(() => {
      const last = this.steps.peek().at(-1)?.n ?? 0;
      this.shown.value = showing ? showing.step.n - (showing.pause ? 1 : 0) : last;
      this.current.value = showing;
    });
  }
}

const beginning = (pause: Omit<Pause, "until">): Pause => ({ ...pause, until: Date.now() + pause.length });

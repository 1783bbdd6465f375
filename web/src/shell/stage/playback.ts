import { batch, signal } from "@preact/signals";
import type { Step } from "../game";

const sameStep = (a: Step, b: Step | undefined) =>
  a === b || (a.by === b?.by && a.move === b.move && JSON.stringify(a.events) === JSON.stringify(b.events));

/** Shows a game's steps one at a time, however fast they arrive. */
export class Playback {
  /** The game's latest steps, in order. */
  readonly steps = signal<readonly Step[]>([]);
  /** How many moves have been shown or passed over, the one being shown included. */
  readonly shown = signal(0);
  /** The step being shown and for how long, or null once playback has caught up. */
  readonly current = signal<{ step: Step; duration: number } | null>(null);

  readonly #duration: (step: Step) => number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #paused = false;

  constructor(duration: (step: Step) => number) {
    this.#duration = duration;
  }

  /** Takes the game's steps as they now are. Where an undo cut them, playback goes back too. */
  follow(steps: readonly Step[]) {
    const start = (steps[0]?.n ?? 1) - 1;
    const cut = this.steps.peek().find((step) => step.n > start && !sameStep(step, steps[step.n - start - 1]));
    const kept = Math.min(cut ? cut.n - 1 : Number.POSITIVE_INFINITY, steps.at(-1)?.n ?? 0);
    // Playback that has fallen behind the oldest step goes on from there.
    if (kept < this.shown.peek() || (this.current.peek()?.step.n ?? Number.POSITIVE_INFINITY) <= start) {
      this.restart(steps, Math.min(kept, this.shown.peek()));
      return;
    }
    batch(() => {
      this.steps.value = steps;
      if (!this.current.peek()) this.#advance();
    });
  }

  /** Plays on from a number of moves. */
  restart(steps: readonly Step[], shown: number) {
    batch(() => {
      this.steps.value = steps;
      this.shown.value = Math.min(shown, steps.at(-1)?.n ?? 0);
      this.#advance();
    });
  }

  skip() {
    this.restart(this.steps.peek(), Number.POSITIVE_INFINITY);
  }

  /** Holds playback at the next step to show, while nobody can see it. */
  pause(paused: boolean) {
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#wait();
  }

  #advance() {
    let shown = this.shown.peek();
    let current = null;
    for (const step of this.steps.peek()) {
      if (step.n <= shown) continue;
      shown = step.n;
      const duration = this.#duration(step);
      if (duration === 0) continue;
      current = { step, duration };
      break;
    }
    batch(() => {
      this.shown.value = shown;
      this.current.value = current;
      this.#wait();
    });
  }

  #wait() {
    clearTimeout(this.#timer);
    const current = this.current.peek();
    if (current && !this.#paused) this.#timer = setTimeout(() => this.#advance(), current.duration);
  }
}

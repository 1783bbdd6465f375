import { batch, signal } from "@preact/signals";
import type { Step } from "../game";

const sameStep = (a: Step, b: Step | undefined) =>
  a === b || (a.by === b?.by && a.move === b.move && JSON.stringify(a.events) === JSON.stringify(b.events));

/** Shows a game's steps one at a time, however fast they arrive. */
export class Playback {
  /** Every step of the game; step n is at index n − 1. */
  readonly steps = signal<readonly Step[]>([]);
  /** How many steps have been shown, the one being shown included. */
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
    const cut = this.steps.peek().findIndex((step, index) => !sameStep(step, steps[index]));
    if (cut >= 0 && cut < this.shown.peek()) {
      this.restart(steps, cut);
      return;
    }
    batch(() => {
      this.steps.value = steps;
      if (!this.current.peek()) this.#advance();
    });
  }

  /** Plays on from a number of steps. */
  restart(steps: readonly Step[], shown: number) {
    batch(() => {
      this.steps.value = steps;
      this.shown.value = Math.min(shown, steps.length);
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
    for (const step of this.steps.peek().slice(shown)) {
      shown++;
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

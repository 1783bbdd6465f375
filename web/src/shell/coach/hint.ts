import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { api, call, type Schemas } from "../../api/client";
import { phaseStart } from "../stage/show";
import type { Feed } from "../table/feed";
import type { Session } from "../table/session";
import { movesOf, type PlanStep, stepsAfter } from "./plan";

interface Held {
  feed: Feed;
  hint: Schemas["Hint"];
  /** How many moves had been made at the hint's version. */
  moves: number;
}

/** The hint on show at a table. It follows the game until the phase that it is about has ended. */
export class Hint {
  readonly #session: Session;
  readonly #held = signal<Held | null>(null);
  /** The seat and version that an answer is awaited for. */
  readonly #asking = signal("");
  readonly thinking = computed(() => this.#asking.value === this.#position());

  /** What is left of the plan, for the seat at the screen. It has no steps while the next ones are not known. */
  readonly plan = computed(() => {
    const held = this.#held.value;
    const feed = this.#session.feed.value;
    if (held?.feed !== feed || !this.#session.shows(feed.seat)) return;
    const { view, steps } = feed.sight.value;
    const made = steps.filter(({ n }) => n > held.moves).map(({ move }) => move);
    // An undo adds a version and no move.
    const unbroken = view.version - held.hint.version === made.length && view.moves === held.moves + made.length;
    return { ...held.hint, steps: (unbroken && stepsAfter(held.hint.steps, made)) || [] };
  });

  /** Whether the plan's next step can be made now. */
  readonly ready = computed(
    () => Boolean(this.plan.value?.steps.length) && this.#session.interactive.value && !this.#session.waiting.value,
  );

  constructor(session: Session) {
    this.#session = session;
  }

  /** Keeps the plan up to date, until the result is called. */
  watch(): () => void {
    const session = this.#session;
    return effect(() => {
      const plan = this.plan.value;
      if (!plan) return;
      if (this.#isPast()) return this.close();
      if (plan.steps.length > 0 || !session.interactive.value || session.waiting.value || this.thinking.value) return;
      untracked(() => session.attempt(() => this.#fetch(true)));
    });
  }

  async ask() {
    if (!this.plan.peek()?.steps.length && !this.thinking.peek()) await this.#fetch(false);
  }

  /** Makes some of the steps on show, as one action. */
  follow(steps: readonly PlanStep[]) {
    if (this.ready.peek()) void this.#session.commit(movesOf(steps));
  }

  close() {
    this.#held.value = null;
    this.#asking.value = "";
  }

  #position(): string {
    const { seat, view } = this.#session.feed.value;
    return `${seat} ${view.version}`;
  }

  #isPast(): boolean {
    const held = this.#held.value;
    if (!held) return false;
    const { view, steps } = held.feed.sight.value;
    if (view.over || !view.table.hints_allowed || view.preferences?.stand_in) return true;
    const start = phaseStart(this.#session.show.value, steps);
    // A march goes on into the attacks that it was made for.
    const leadsOn = Boolean(held.hint.then?.length) && start?.by === held.feed.seat && start.to_move === start.by;
    return start !== undefined && start.n > held.moves && !leadsOn;
  }

  async #fetch(renewing: boolean) {
    const feed = this.#session.feed.peek();
    const { version, moves } = feed.view;
    const position = this.#position();
    const stillAsked = this.#session.stillAt(feed);
    this.#asking.value = position;
    const settle = (hint?: Schemas["Hint"]) =>
      batch(() => {
        if (this.#asking.peek() !== position) return;
        this.#asking.value = "";
        if (!stillAsked() || (!renewing && this.#session.waiting.peek())) return;
        this.#held.value = hint?.version === version && hint.steps.length > 0 ? { feed, hint, moves } : null;
      });
    try {
      settle(await call(api.POST("/api/tables/{id}/hint", feed.at)));
    } catch (error) {
      settle();
      if (stillAsked()) throw error;
    }
  }
}

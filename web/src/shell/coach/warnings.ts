import { computed, signal } from "@preact/signals";
import { api, call, type Schemas } from "../../api/client";
import { scenarioAt } from "../ladder/progress";
import { longestHold } from "../outbox/outbox";
import { phaseStart } from "../stage/show";
import { stored } from "../storage";
import type { Session } from "../table/session";
import { coachPart } from "./part";

type Warning = Schemas["Warning"];

/** Null until the player has chosen. */
export const wantsWarnings = stored<boolean | null>("coach.warnings", null);

const gentleLevels = ["novice", "easy"];

/** In milliseconds. It leaves time to take a held move out of the outbox, which other tabs watch too. */
const patience = longestHold - 500;

/** The coach's warnings at a table. */
export class Warnings {
  readonly #session: Session;
  readonly #raised = signal<{ position: string; warning: Warning } | null>(null);
  /** What has been said, each with its seat and phase. */
  readonly #told = new Set<string>();
  /** The latest answer, which is empty if the call failed. */
  #known?: { position: string; warnings: Warning[] };

  /** Whether a move is waiting for the answer. */
  readonly checking = signal(false);

  readonly wanted = computed(() => {
    const { id, seats } = this.#session.room.value;
    const levels = seats.flatMap(({ bot }) => bot ?? []);
    const gentle = levels.length > 0 && levels.every((level) => gentleLevels.includes(level));
    return wantsWarnings.value ?? (gentle || scenarioAt(id) !== undefined);
  });

  readonly on = computed(() => this.wanted.value && this.#session.room.value.hints_allowed);

  /** The warning on show. */
  readonly current = computed(() => {
    const raised = this.#raised.value;
    const mine = raised?.position === this.#position() && this.#session.shows(this.#session.feed.value.seat);
    return mine ? raised.warning : undefined;
  });

  constructor(session: Session) {
    this.#session = session;
  }

  /** Whether the coach should see an action before it is sent. What the hint advises needs no second look. */
  concern(moves: readonly string[]): boolean {
    const { room, hint } = this.#session;
    const [move = ""] = moves;
    const warnable = moves.length === 1 && coachPart(room.peek().game)?.mayBeWarned(move);
    return Boolean(warnable) && this.on.peek() && hint.plan.peek()?.steps[0]?.moves[0] !== move;
  }

  /** Shows a warning against a move, if there is a new one in time, and resolves to whether it did. */
  async object(move: string): Promise<boolean> {
    const { feed, show } = this.#session;
    const position = this.#position();
    const stillAsked = this.#session.stillAt(feed.peek());
    if (this.#known?.position !== position) this.#known = { position, warnings: await this.#fetch() };
    const phase = phaseStart(show.peek(), feed.peek().sight.peek().steps)?.n;
    const subject = ({ says }: Warning) => JSON.stringify([feed.peek().seat, phase, says?.key, says?.args]);
    const warning = this.#known.warnings.find((each) => each.before === move && !this.#told.has(subject(each)));
    if (!warning || !stillAsked()) return false;
    this.#told.add(subject(warning));
    this.#raised.value = { position, warning };
    this.#session.led.value = true;
    return true;
  }

  dismiss() {
    this.#raised.value = null;
  }

  #position(): string {
    const { seat, view } = this.#session.feed.value;
    return `${seat} ${view.version}`;
  }

  async #fetch(): Promise<Warning[]> {
    const { at, view } = this.#session.feed.peek();
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), patience);
    const began = Date.now();
    this.checking.value = true;
    try {
      const { version, warnings } = await call(api.GET("/api/tables/{id}/warnings", { ...at, signal: giveUp.signal }));
      // A page that was put to sleep gets its answer before its timer.
      return version === view.version && Date.now() - began <= patience ? warnings : [];
    } catch {
      return [];
    } finally {
      clearTimeout(timer);
      this.checking.value = false;
    }
  }
}

import { batch, computed, type Signal, signal } from "@preact/signals";
import { api, atTable, call, type Schemas, tryHard } from "../../../api/client";
import type { Phrase, Step } from "../../game";
import { branchAt, type GameRecord } from "../../review/record";
import type { Subject } from "../../review/subject";
import { Playback } from "../../stage/playback";
import { complain, momentOf, notice, pacedDuration, type Show } from "../../stage/show";
import { spendClick } from "../../ui/doubleClicks";

/** What the page is showing. All but the first and the last are about one mistake. */
export type State =
  | { name: "overview" | "played" | "sequel" | "better" | "done" }
  /** Each action is one Undo. */
  | { name: "trying" | "judging"; actions: string[][] }
  | { name: "accepted" | "refused"; grade: Schemas["Grade"] };

/** How many moves before a position the log has. */
const logged = 200;

function replay(record: GameRecord, seat: string, from: number) {
  const body = { record, as: seat, from: Math.max(0, from - logged) };
  return tryHard((signal) => call(api.POST("/api/replay", { body, signal })));
}

interface Scene {
  /** Which mistake. */
  index: number;
  state: State;
  replay: Schemas["Replay"];
}

/** Walks through a seat's costliest decisions. Nothing changes until an answer is in, so a failed call can be made again. */
export class DebriefRunner {
  readonly show: Show;
  readonly scene: Signal<Scene>;
  readonly mistake = computed(() => this.debrief.mistakes[this.scene.value.index]);
  readonly busy = signal(false);
  /** Grows when the board is to forget what was chosen on it. */
  readonly visits = signal(0);
  readonly playback = new Playback((step) => pacedDuration(this.show, step));
  readonly moment = computed(() => {
    const { view, history } = this.scene.value.replay;
    return momentOf(this.playback, view, history.state);
  });

  /** Opens at a mistake, or else at the overview. */
  static async start(subject: Subject, whole: GameRecord, seat: string, asked: number): Promise<DebriefRunner> {
    const record = branchAt(whole, subject.end.moves);
    // Only a table knows which decisions a stand-in made.
    const table = subject.end.table?.id;
    const debrief = await (subject.table && table
      ? call(api.GET("/api/tables/{id}/debrief", atTable(table, undefined, { seat })))
      : call(api.POST("/api/replay/debrief", { body: { record, seat } })));
    const mistake = debrief.mistakes[asked];
    const at = mistake?.at ?? subject.end.moves;
    const state: State = { name: mistake ? "played" : "overview" };
    const scene = { index: mistake ? asked : -1, state, replay: await replay(branchAt(record, at), seat, at) };
    return new DebriefRunner(subject, record, debrief, scene);
  }

  private constructor(
    readonly subject: Subject,
    readonly record: GameRecord,
    readonly debrief: Schemas["Debrief"],
    scene: Scene,
  ) {
    const { game, client, components, seats, seatName } = subject;
    this.show = { game, client, setting: { ...components, seats, seat: debrief.seat, seatName } };
    this.scene = signal(scene);
    this.playback.restart(scene.replay.history.steps as Step[], Number.POSITIVE_INFINITY);
  }

  /** Goes to a mistake. Before the first is the overview, and after the last the end. */
  open(index: number) {
    const mistake = this.debrief.mistakes[index];
    if (mistake) return this.#visit(index, { name: "played" }, mistake.at);
    return this.#visit(index, { name: index < 0 ? "overview" : "done" }, this.subject.end.moves);
  }

  look(name: "played" | "better" | "sequel" | "trying") {
    const { index } = this.scene.peek();
    const mistake = this.mistake.peek();
    if (!mistake) return;
    if (name === "sequel") return this.#visit(index, { name }, mistake.sequel.to, mistake.sequel.from);
    return this.#visit(index, name === "trying" ? { name, actions: [] } : { name }, mistake.at);
  }

  readonly play = (...moves: string[]): Promise<boolean> => this.#try([...this.actions, moves]);

  undo() {
    spendClick();
    return this.#try(this.actions.slice(0, -1));
  }

  /** Those of the try in hand. */
  get actions(): string[][] {
    const { state } = this.scene.value;
    return "actions" in state ? state.actions : [];
  }

  readonly why = (move: string): Promise<Phrase | null> => {
    const asked = this.scene.peek();
    const body = { record: this.#with([...this.actions.flat(), move]), brief: true };
    return call(api.POST("/api/replay", { body })).then(
      () => null,
      (error) => complain(this.show, error, this.scene.peek() === asked),
    );
  };

  /** The record up to the mistake, and then other moves. */
  #with(moves: string[]): GameRecord {
    const before = branchAt(this.record, this.mistake.peek()?.at ?? 0);
    return { ...before, moves: [...(before.moves ?? []), ...moves] };
  }

  #visit(index: number, state: State, at: number, from = at) {
    spendClick();
    return this.#change(async () => {
      const scene = { index, state, replay: await replay(branchAt(this.record, at), this.debrief.seat, from) };
      batch(() => {
        this.scene.value = scene;
        this.visits.value++;
        this.playback.restart(scene.replay.history.steps as Step[], from);
      });
    });
  }

  async #try(actions: string[][]): Promise<boolean> {
    const before = this.scene.peek();
    const at = this.mistake.peek()?.at;
    if (before.state.name !== "trying" || at === undefined) return false;
    return this.#change(async () => {
      const moves = actions.flat();
      // Only a finished decision takes long to answer.
      const timer = setTimeout(() => (this.scene.value = { ...before, state: { name: "judging", actions } }), 400);
      try {
        const grade = await call(api.POST("/api/replay/retry", { body: { record: this.record, at, moves } }));
        const after = await replay(this.#with(moves.slice(0, grade.used)), this.debrief.seat, at);
        const state: State =
          grade.verdict === "unfinished"
            ? { name: "trying", actions }
            : { name: grade.accepted ? "accepted" : "refused", grade };
        batch(() => {
          this.scene.value = { ...before, state, replay: after };
          this.playback.follow(after.history.steps as Step[]);
        });
      } catch (error) {
        this.scene.value = before;
        throw error;
      } finally {
        clearTimeout(timer);
      }
    });
  }

  async #change(work: () => Promise<void>): Promise<boolean> {
    if (this.busy.peek()) return false;
    this.busy.value = true;
    notice.value = null;
    try {
      await work();
      return true;
    } catch (error) {
      complain(this.show, error);
      return false;
    } finally {
      this.busy.value = false;
    }
  }
}

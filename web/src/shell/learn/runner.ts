import { batch, computed, type Signal, signal } from "@preact/signals";
import { api, call, Problem, type Schemas } from "../../api/client";
import type { GameClient, Lesson, LessonStep, Phrase, Scene, Step } from "../game";
import { t } from "../i18n";
import { Playback } from "../stage/playback";
import { complain, momentOf, notice, notify, pacedDuration, type Show } from "../stage/show";
import { spendClick } from "../ui/doubleClicks";

type Task = NonNullable<LessonStep["task"]>;

function replay(game: string, lesson: Lesson, moves: string[], from: number) {
  const record = { format: 1, game, ...lesson.record, moves };
  return call(api.POST("/api/replay", { body: { record, as: lesson.seat, from } }));
}

/** Plays a lesson: a record that grows by the learner's moves and the script's, judged by the real engine. */
export class LessonRunner {
  readonly lesson: Lesson;
  readonly show: Show;
  readonly playback = new Playback((step) => pacedDuration(this.show, step));
  readonly moment = computed(() => momentOf(this.playback, this.#view.value, this.#opening));
  /** Which of the lesson's steps is on; their number once it is finished. */
  readonly index = signal(0);
  readonly hint = signal<readonly string[]>([]);

  readonly #view: Signal<Schemas["View"]>;
  readonly #opening: unknown;
  #moves: string[];
  /** How many moves there were when the present step began. */
  #began: number;
  #busy = false;

  static async start(game: string, client: GameClient, lesson: Lesson): Promise<LessonRunner> {
    return new LessonRunner(client, lesson, await replay(game, lesson, lesson.record.moves ?? [], 0));
  }

  private constructor(client: GameClient, lesson: Lesson, start: Schemas["Replay"]) {
    const { game, edition, layout, seats, view, history } = start;
    this.lesson = lesson;
    this.show = { game, client, setting: { edition, layout, seats, seat: lesson.seat, seatName: client.seatLabel } };
    this.#view = signal(view);
    this.#opening = history.state;
    this.#moves = lesson.record.moves ?? [];
    this.#began = this.#moves.length;
    this.playback.restart(history.steps as Step[], history.steps.length);
  }

  get step(): LessonStep | undefined {
    return this.lesson.steps[this.index.value];
  }

  /** Goes on from something read or a quiz answered. */
  next(): Promise<boolean> {
    spendClick();
    return this.#guarded(async () => {
      notice.value = null;
      await this.#finishStep(this.#moves);
      return true;
    });
  }

  readonly play = (...moves: string[]): Promise<boolean> =>
    this.#guarded(async () => {
      const index = this.index.peek();
      for (const move of moves) {
        if (this.index.peek() !== index || !(await this.#attempt(move))) return false;
      }
      return true;
    });

  readonly why = async (move: string): Promise<Phrase | null> => {
    try {
      const answer = await this.#replay([...this.#moves, move]).catch(this.#asRefusal);
      if (!(answer instanceof Problem)) return null;
      await this.#guarded(() => this.#refused(move, answer));
      return answer.why ?? null;
    } catch (error) {
      return complain(this.show, error);
    }
  };

  /** Marks the task's next move or, when it is marked already, makes it. */
  async showMe() {
    const task = this.step?.task;
    if (!task) return;
    const made = this.#moves.slice(this.#began);
    const onTrack = made.every((move, index) => move === task.solution[index]);
    const next = task.solution[onTrack ? made.length : 0];
    if (!next) return;
    if (!onTrack) await this.restartStep();
    if (this.hint.peek().length === 0 && !task.refused) this.hint.value = [next];
    else await this.play(next);
  }

  /** Takes back the learner's moves in this step. */
  restartStep(): Promise<boolean> {
    return this.#guarded(async () => {
      const moves = this.#moves.slice(0, this.#began);
      this.#adopt(moves, await this.#replay(moves));
      return true;
    });
  }

  get stepBegun(): boolean {
    return this.#view.value.moves > this.#began;
  }

  async #attempt(move: string): Promise<boolean> {
    const task = this.step?.task;
    if (!task) return false;
    const moves = [...this.#moves, move];
    const answer = await this.#replay(moves).catch(this.#asRefusal);
    if (answer instanceof Problem) return this.#refused(move, answer);
    if (task.refused || !this.#allows(task, move)) {
      notify({ kind: "hint", text: t(task.retry ?? "learn.retry") });
      return false;
    }
    notice.value = null;
    const done = task.done?.(this.#scene(answer.view)) ?? moves.length - this.#began >= task.solution.length;
    if (done) await this.#finishStep(moves, answer);
    else this.#adopt(moves, answer);
    return true;
  }

  #allows(task: Task, move: string): boolean {
    const expected = task.solution[this.#moves.length - this.#began];
    return task.allow?.(move, this.#scene(this.#view.peek())) ?? move === expected;
  }

  async #refused(move: string, refusal: Problem): Promise<false> {
    complain(this.show, refusal);
    const task = this.step?.task;
    if (task?.refused && this.#allows(task, move)) await this.#finishStep(this.#moves);
    return false;
  }

  readonly #asRefusal = (error: unknown): Problem => {
    if (error instanceof Problem && error.move) return error;
    throw error;
  };

  /** Nothing changes until the script's moves are in too, so a failed call can simply be tried again. */
  async #finishStep(played: string[], known?: Schemas["Replay"]) {
    const scripted = this.step?.after ?? [];
    const moves = [...played, ...scripted];
    const answer = scripted.length > 0 ? await this.#replay(moves) : known;
    batch(() => {
      this.#began = moves.length;
      if (answer) this.#adopt(moves, answer);
      this.hint.value = [];
      this.index.value++;
    });
  }

  #replay(moves: string[]) {
    return replay(this.show.game, this.lesson, moves, Math.min(moves.length, this.#moves.length));
  }

  #adopt(moves: string[], { view, history }: Schemas["Replay"]) {
    batch(() => {
      this.#moves = moves;
      this.#view.value = view;
      this.hint.value = [];
      this.playback.follow([...this.playback.steps.peek().slice(0, history.from), ...(history.steps as Step[])]);
    });
  }

  #scene(view: Schemas["View"]): Scene {
    return { ...view, seat: this.lesson.seat };
  }

  async #guarded(action: () => Promise<boolean>): Promise<boolean> {
    if (this.#busy) return false;
    this.#busy = true;
    try {
      return await action();
    } catch (error) {
      complain(this.show, error);
      return false;
    } finally {
      this.#busy = false;
    }
  }
}

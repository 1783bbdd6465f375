import { batch, computed, type Signal, signal } from "@preact/signals";
import { api, call, Problem, type Schemas, tryHard } from "../../api/client";
import type { GameClient, Phrase, Step } from "../game";
import { Playback } from "../stage/playback";
import { complain, momentOf, notice, pacedDuration, type Show } from "../stage/show";
import { spendClick } from "../ui/doubleClicks";
import type { PuzzlePart } from "./part";
import { type Attempt, keepAttempt, markFinished, recallAttempt } from "./progress";

type Graded = Schemas["PuzzleAttempt"];

function grade(game: string, id: string, moves: string[]): Promise<Graded> {
  const params = { path: { game, id } };
  return tryHard((signal) =>
    call(api.POST("/api/games/{game}/puzzles/{id}/grade", { params, body: { moves }, signal })),
  );
}

/** Plays a puzzle. The engine grades each choice, and makes only the right ones. */
export class PuzzleRunner {
  readonly show: Show;
  readonly graded: Signal<Graded>;
  readonly playback = new Playback((step) => pacedDuration(this.show, step));
  readonly moment = computed(() => {
    const { view, history } = this.graded.value.replay;
    return momentOf(this.playback, { ...view, help: this.#part.adaptHelp(view.help) }, history.state);
  });
  /** What is being said of the present decision, if not just what to do. */
  readonly remark = signal<"mistake" | "answer" | null>(null);
  /** Grows when the board is to forget what was chosen on it. */
  readonly tries = signal(0);
  readonly sending = signal(false);

  readonly #part: PuzzlePart;
  #attempt: Attempt;

  static async start(game: string, client: GameClient, part: PuzzlePart, id: string): Promise<PuzzleRunner> {
    const attempt = recallAttempt(game, id);
    const graded = await grade(game, id, attempt.moves).catch((error) => {
      // What was kept may be spoilt, or from another release.
      if (error instanceof Problem && !error.passing && attempt.moves.length > 0) return grade(game, id, []);
      throw error;
    });
    return new PuzzleRunner(client, part, graded, attempt);
  }

  private constructor(client: GameClient, part: PuzzlePart, graded: Graded, { moves, shown }: Attempt) {
    const { game, edition, layout, seats, history } = graded.replay;
    const setting = { edition, layout, seats, seat: graded.puzzle.seat, seatName: client.seatLabel };
    this.show = { game, client, setting };
    this.graded = signal(graded);
    this.#part = part;
    this.#attempt = { moves: moves.slice(0, graded.grade.accepted), shown };
    this.playback.restart(history.steps as Step[], history.steps.length);
  }

  /** Whether the answer was looked at since the puzzle was last begun. */
  get shown(): boolean {
    return this.#attempt.shown;
  }

  /** The puzzle as it starts, whatever has been played. */
  async linkContent(): Promise<Schemas["LinkContent"]> {
    const { id } = this.graded.peek().puzzle;
    return { record: (await grade(this.show.game, id, [])).replay.record, puzzle: id };
  }

  readonly play = async (...moves: string[]): Promise<boolean> => {
    const graded = await this.#send({ ...this.#attempt, moves: [...this.#attempt.moves, ...moves] });
    return graded !== undefined && !graded.grade.mistake;
  };

  readonly why = async (move: string): Promise<Phrase | null> => {
    const asked = this.graded.peek();
    const record = asked.replay.record as { moves: string[] };
    const body = { record: { ...record, moves: [...record.moves, move] }, brief: true };
    return call(api.POST("/api/replay", { body })).then(
      () => null,
      (error) => complain(this.show, error, this.graded.peek() === asked),
    );
  };

  /** Puts a wrong choice away, for another at the same decision. */
  tryAgain() {
    spendClick();
    batch(() => {
      this.remark.value = null;
      this.tries.value++;
    });
  }

  showAnswer() {
    if (this.sending.peek()) return;
    this.#keep({ ...this.#attempt, shown: true });
    batch(() => {
      this.tryAgain();
      this.remark.value = "answer";
    });
  }

  playAnswer() {
    spendClick();
    return this.play(...(this.graded.peek().grade.answer?.moves ?? []));
  }

  /** Goes back to the start. Once the puzzle has been finished, that is a fresh try. */
  async restart() {
    spendClick();
    if (await this.#send({ moves: [], shown: this.shown && !this.graded.peek().grade.solved })) this.tries.value++;
  }

  #keep(attempt: Attempt) {
    this.#attempt = attempt;
    keepAttempt(this.show.game, this.graded.peek().puzzle.id, attempt);
  }

  /** Nothing changes until the answer is in, so a failed call can simply be made again. */
  async #send({ moves, shown }: Attempt): Promise<Graded | undefined> {
    if (this.sending.peek()) return;
    const { game } = this.show;
    const { id } = this.graded.peek().puzzle;
    this.sending.value = true;
    try {
      const graded = await grade(game, id, moves);
      const { accepted, solved, mistake } = graded.grade;
      this.#keep({ moves: moves.slice(0, accepted), shown });
      if (solved) markFinished(game, id, shown ? "shown" : "solved");
      batch(() => {
        notice.value = null;
        this.graded.value = graded;
        this.remark.value = mistake ? "mistake" : null;
        this.playback.follow(graded.replay.history.steps as Step[]);
      });
      return graded;
    } catch (error) {
      complain(this.show, error);
    } finally {
      this.sending.value = false;
    }
  }
}

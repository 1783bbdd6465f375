// What a table, a review and a lesson have in common: a game being shown to someone.
import { signal } from "@preact/signals";
import { Problem, type Schemas } from "../../api/client";
import type { GameClient, Pause, Phrase, Scene, Setting, Step } from "../game";
import { t } from "../i18n";
import { sentence, translate } from "../phrases";
import { paceInForce } from "../settings";
import { announce } from "../ui/feedback";
import type { Playback } from "./playback";

export interface Show {
  game: string;
  client: GameClient;
  setting: Setting;
}

/** The moment on the board. */
export interface Moment {
  view: Scene;
  step: Step | null;
  before: unknown;
  duration: number;
  history: readonly Step[];
  pause?: Pause;
  /** The step has not shown its result yet. */
  suspense?: boolean;
}

/** The steps that words may tell of at a moment. */
export const toldSteps = ({ history, suspense }: Moment) => (suspense ? history.slice(0, -1) : history);

/** A phrase as it follows a colon. */
export function clause({ client, setting }: Show, phrase: Phrase): string {
  return translate(phrase, { ...phrase.args, ...client.nameArgs(phrase, setting) });
}

export const say = (show: Show, phrase: Phrase): string => sentence(clause(show, phrase));

/** An action in words, or "" if the game has none for it. */
export function movesText({ client, setting }: Show, [first = "", ...others]: readonly string[]): string {
  const label = client.moveLabel?.(first, setting) ?? "";
  return label && others.length > 0 ? t("hint.more", { move: label, number: others.length }) : label;
}

const stretch = { slow: 1.8, normal: 1, fast: 0.45, instant: 0 };

export const paced = (milliseconds: number, at = paceInForce.peek()) => Math.round(milliseconds * stretch[at]);

export const pacedDuration = ({ client, setting }: Show, step: Step) => paced(client.duration(step, setting));

export function seatColour({ client, setting }: Show, seat: string): string {
  return client.seatColour?.(seat) ?? `var(--seat-${(Math.max(0, setting.seats.indexOf(seat)) % 6) + 1})`;
}

/** A moment in the past, which offers no moves. */
export function pastScene(step: Pick<Step, "n" | "state" | "to_move">, seat: string | null): Scene {
  return { moves: step.n, to_move: step.to_move ?? null, legal: [], over: false, winners: [], state: step.state, seat };
}

/** The step that playback has reached, or else the present. `opening` is the state before the first step. */
export function momentOf(playback: Playback, view: Schemas["View"], opening: unknown): Moment {
  const seat = view.seat ?? null;
  const steps = playback.steps.value;
  const current = playback.current.value;
  if (!current) return { view: { ...view, seat }, step: null, before: null, duration: 0, history: steps };
  const { step, duration, pause } = current;
  const history = steps.filter(({ n }) => n <= step.n - (pause ? 1 : 0));
  if (pause) {
    const last = history.at(-1) ?? { n: step.n - 1, state: opening, to_move: step.by };
    return { view: pastScene(last, seat), step: null, before: null, duration: 0, history, pause };
  }
  return { view: pastScene(step, seat), step, before: history.at(-2)?.state ?? opening, duration, history };
}

export function linesOf({ client, setting }: Show, step: Step) {
  return step.events.flatMap((event) => client.logLine(event, setting, step) ?? []);
}

export function textsOf(show: Show, step: Step): string[] {
  return linesOf(show, step).map((line) => (typeof line === "string" ? line : line.heading));
}

export interface Notice {
  kind: "refusal" | "hint" | "news";
  text: string;
  rule?: string;
  action?: { label: string; run(): void };
  /** It stays when play moves on. */
  lasting?: boolean;
}

/** The message that floats over the board. */
export const notice = signal<Notice | null>(null);

/** The rule at which the manual is open over the board; "" is its start. */
export const openRule = signal<string | null>(null);

export function notify(message: Notice) {
  notice.value = message;
  announce(message.text);
}

const ended = new WeakSet<Show>();

/** Marks a show as being on the screen until the result is called. A refusal that comes after that is not told. */
export function present(show: Show): () => void {
  ended.delete(show);
  return () => void ended.add(show);
}

export function refuse(show: Show, why: Phrase) {
  if (!ended.has(show)) notify({ kind: "refusal", text: say(show, why), rule: why.rule });
}

/** Shows why a call failed, unless that is no longer `wanted`, and returns it. */
export function complain(show: Show, error: unknown, wanted = true): Phrase {
  const why = (error instanceof Problem && error.why) || { key: "ui.unreachable", text: String(error) };
  if (wanted) refuse(show, why);
  return why;
}

/** The step that opened the present phase or turn, which the log gives a heading. */
export const phaseStart = (show: Show, steps: readonly Step[]) =>
  steps.findLast((step) => linesOf(show, step).some((line) => typeof line !== "string"));

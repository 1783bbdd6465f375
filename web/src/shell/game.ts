// What a game's folder gives the shell, and what the shell gives its board.
import type { ComponentType } from "preact";
import type { Schemas } from "../api/client";
import type { Catalogue, Language } from "./i18n";
import type { ScreenPart } from "./screen/part";
import type { GameSounds } from "./sound/sound";
import type { BoardTalk, TalkPart } from "./talk/part";

/** Something that the server says to a person. `text` is its English. */
export interface Phrase {
  key: string;
  args?: Record<string, unknown>;
  rule?: string;
  text: string;
}

/** A game's own JSON shapes. Narrow them in an interface that extends this one. */
export interface Shapes {
  state: unknown;
  help: unknown;
  edition: unknown;
  layout: unknown;
  event: { kind: string; data?: unknown };
}

/** One move as a viewer saw it. */
export interface Step<G extends Shapes = Shapes> {
  /** A bot chose it for a person. */
  bot?: boolean;
  /** How many moves had been made after it. */
  n: number;
  /** A seat, or "chance". */
  by: string;
  /** Absent while it could show something hidden. */
  move?: string;
  /** Who moves next. */
  to_move?: string | null;
  events: G["event"][];
  /** The state after it. */
  state: G["state"];
}

/** The moment that a board draws. During playback and review `legal` is empty and `help` may be absent. */
export interface Scene<G extends Shapes = Shapes> {
  moves: number;
  to_move: string | null;
  legal: string[];
  over: boolean;
  winners: string[];
  state: G["state"];
  /** Whose eyes these are; null for a spectator. */
  seat: string | null;
  prompt?: Phrase;
  help?: G["help"];
}

/** What it takes to put names to ids. */
export interface Setting<G extends Shapes = Shapes> {
  edition: G["edition"];
  layout: G["layout"];
  /** The seats in order. */
  seats: string[];
  /** The viewer's seat; null for a spectator. */
  seat: string | null;
  /** The name of the person in a seat, or else the game's `seatLabel`. */
  seatName(seat: string): string;
}

/** The wait before a step is shown. Times are milliseconds, by this device's clock. */
export interface Pause {
  until: number;
  length: number;
  /** The seat whose throw ends it. */
  thrower?: string;
}

/** The time that a party's target has to answer. */
export interface Flight {
  length: number;
  /** Absent at a shared screen, whose board keeps the time. */
  until?: number;
  /** The target has asked for time. */
  stopped?: boolean;
  /** Makes the move for a target whose time is up. The coach says nothing, since a warning would tell of the hand. */
  land(move: string): void;
}

export interface BoardProps<G extends Shapes = Shapes> extends Setting<G> {
  view: Scene<G>;
  /** The step that led to `view`, while it is being animated; otherwise null. */
  step: Step<G> | null;
  /** The state before `step`. */
  before: G["state"] | null;
  /** How many milliseconds `step` stays. */
  duration: number;
  /** Set while playback stands at `view`, before the next step. */
  pause?: Pause;
  /** Ends a pause, if its thrower is at this screen. */
  throwDice?(): void;
  /** At a party, unless a step is on show. It means something only while a target is being asked. */
  flight?: Flight;
  /** Resolves to whether the flight has stopped. */
  askForTime?(): Promise<boolean>;
  /** A big screen stages the game, so the board need not. */
  bigScreen?: boolean;
  /** Only at a table. */
  talk?: BoardTalk;
  /** The latest steps up to `view`, oldest first. In a long game they do not go back to the start. */
  history: readonly Step<G>[];
  /** Whether the viewer may move now. It stays true while their move is on its way, when the shell holds back input. */
  interactive: boolean;
  /** Names this seat at this table, for `useUnsent`. Null in a lesson or a review. */
  place: string | null;
  /** The moves that a hint or a lesson suggests. Inside `[data-led]`, a board hides its buttons that make a move. */
  hint: readonly string[];
  /** What a lesson or a hint points at, as ids of the game's choosing. */
  pointed: readonly string[];
  /** Makes the moves of one action, which one Undo takes back. Resolves to whether all were accepted. */
  play(...moves: string[]): Promise<boolean>;
  /** Asks the engine why a move is not allowed, and shows the answer. Null means that it is allowed. */
  why(move: string): Promise<Phrase | null>;
  /**
   * Asks a translated question in a dialog; `action` labels the button that agrees. If it is about a `move` that the
   * coach warns of, the warning takes its place, and the answer is no.
   */
  confirm(question: string, action: string, move?: string): Promise<boolean>;
  /** Whether the coach asks before a slip. */
  warns?: boolean;
  /** Translates a phrase, with names for its ids. */
  say(phrase: Phrase): string;
  /** Tells a screen reader. The shell already announces prompts, refusals and log lines. */
  announce(text: string): void;
  /** Opens the manual over the board, at a rule such as "C3". */
  openManual(rule: string): void;
}

/** A line or lines on the chart of a game. */
export interface Gauge<G extends Shapes = Shapes> {
  /** Translated. */
  title: string;
  /** `seat` picks the line's colour. A null value is one that the viewer cannot know. */
  lines: { label: string; seat?: string; value(state: G["state"]): number | null }[];
}

/** A table option that is an edition key. The first choice is the default. Labels are message keys. */
export interface TableOption {
  key: string;
  label: string;
  help?: string;
  /** A choice without a value leaves the key out. Two choices without labels make a checkbox. */
  choices: { value?: unknown; label?: string }[];
  /** Whether it is a switch that the form folds away. Its default is the chosen edition's, and it needs no choices. */
  houseRule?: boolean;
}

/** One thing that a lesson says or asks. With no `task` or `quiz`, the learner reads it and goes on. */
export interface LessonStep<G extends Shapes = Shapes> {
  /** A message key, as are all texts here. */
  say: string;
  /** Given to the board as `pointed`. */
  point?: string[];
  /** The manual's section to link to. */
  rule?: string;
  task?: {
    /** Moves that do it. "Show me" marks the next one as a hint, and then plays it. */
    solution: string[];
    /** Which moves to let through; by default only the solution's, in order. */
    allow?(move: string, view: Scene<G>): boolean;
    /** When it is done; by default after as many moves as the solution has. */
    done?(view: Scene<G>): boolean;
    /** Makes it a task to be refused: it is done once the learner tries the solution's illegal move. */
    refused?: boolean;
    /** Said when another move is tried. */
    retry?: string;
  };
  quiz?: { answers: string[]; right: number; because: string };
  /** Chance's and the opponents' moves, and forced ones, made when this step is finished. */
  after?: string[];
}

export interface Lesson<G extends Shapes = Shapes> {
  id: string;
  title: string;
  /** The learner's seat. */
  seat: string;
  /** Where it starts: a record without `format` and `game`. */
  record: { edition: unknown; players?: number; position?: unknown; moves?: string[] };
  steps: LessonStep<G>[];
}

export interface Tutorial<G extends Shapes = Shapes> {
  catalogue?: Catalogue;
  lessons: Lesson<G>[];
}

export interface ManualSection<G extends Shapes = Shapes> {
  /** A rule's number, such as "C3", which also answers for "C3.1"; or a word, such as "history". */
  id: string;
  /** A message key. */
  title: string;
  /** Plain p, ul, ol, h3, table and figure are styled. Mark rules and figures with `Source`. */
  Body: ComponentType<{ edition: G["edition"]; layout: G["layout"] }>;
}

export interface Manual<G extends Shapes = Shapes> {
  catalogue?: Catalogue;
  /** With the history and the credits. The shell adds the contents and the notice that this is unofficial. */
  sections: ManualSection<G>[];
}

/** What a game that has game nights tells the shell of them. */
export interface PartyPart<G extends Shapes = Shapes> {
  /** The key of the words that say how points are scored. */
  scoring: string;
  /** At normal pace. */
  timing: Schemas["Timing"];
  /** Who throws the dice or spins in a step, if anyone does. */
  throwerOf(step: Step<G>): string | undefined;
  /** Whether a step is a target's answer. */
  isAnswer(step: Step<G>): boolean;
  /** The share of a step's duration for which its result is not yet on show. */
  suspenseOf(step: Step<G>): number;
  talk(): Promise<{ default: TalkPart<G> }>;
  /** How a big screen stages the game. */
  screen?(): Promise<{ default: ScreenPart<G> }>;
}

export interface GameClient<G extends Shapes = Shapes> {
  catalogue: Catalogue;
  /** Fills its parent, which has a definite size and is the CSS size container `board`. */
  Board: ComponentType<BoardProps<G>>;
  /** What a seat is called, whoever sits in it. */
  seatLabel(seat: string): string;
  /** A CSS colour for a seat; by default --seat-1 to --seat-6. */
  seatColour?(seat: string): string;
  /** A phrase's arguments, with names in place of ids. */
  nameArgs(phrase: Phrase, setting: Setting<G>): Record<string, unknown>;
  /** A move in words, for hints. */
  moveLabel?(move: string, setting: Setting<G>): string;
  /** Several moves in words. Without it they are named by the first, and counted. */
  movesLabel?(moves: readonly string[], setting: Setting<G>): string;
  /** An event in plain words, or null to keep it out of the log. A heading opens a turn or a phase. */
  logLine(event: G["event"], setting: Setting<G>, step: Step<G>): string | { heading: string } | null;
  /** Whether an event is too everyday to count as news. */
  isRoutine?(event: G["event"]): boolean;
  /** How many milliseconds a step is shown at normal pace; 0 passes over it, in review too. */
  duration(step: Step<G>, setting: Setting<G>): number;
  gauges(setting: Setting<G>): Gauge<G>[];
  options: TableOption[];
  /** Whether seats have secrets, so that a shared screen is covered between players. */
  secretive: boolean;
  /** Whether every seat plays the same game, so that a change of seats is no change of sides. */
  seatsAlike?: boolean;
  /** Message keys for the choice not to be asked when there is one answer, and for what that reveals. */
  alwaysPass?: { label: string; reveals: string };
  party?: PartyPart<G>;
  /** The move with which a seat gives up, if the game has one. */
  resignation?(seat: string): string;
  /** Whether a seat has nothing more to do in a game that goes on. */
  isOut?(state: G["state"], seat: string): boolean;
  /** Without them, only "your turn" is heard. */
  sounds?(): Promise<{ default: GameSounds<G> }>;
  tutorial?(): Promise<{ default: Tutorial<G> }>;
  manual(): Promise<{ default: Manual<G> }>;
  /** The turn that a state is in, for the review to jump by: from 1, or 0 before the first. `seat` is whose it is. */
  turnOf?(state: G["state"]): { number: number; seat?: string };
  /** The game's part of the battle report: a `Reporter`. */
  report?(): Promise<{ default: unknown }>;
  /** The game's part of the editor, which says what that must be. */
  editor?(): Promise<{ default: unknown }>;
}

/** The default export of a game's `cover.tsx`: all that the home page loads of it. */
export interface GameCover {
  /** As the server names it. */
  name: string;
  title: Record<Language, string>;
  /** One sentence. */
  tagline: Record<Language, string>;
  /** Such as "2–6 players · 20 minutes". */
  facts: Record<Language, string>;
  /** Who made the published game. */
  credit: Record<Language, string>;
  /** A decorative SVG of 16 by 9 that fills its parent. */
  Poster: ComponentType;
  /** How many seats a new table has at first. */
  players: number;
  /** The built-in edition of a new table, if that is not the server's default. */
  edition?: string;
  /** The parts that its client lacks, to which no page then links. */
  without?: readonly ("tutorial" | "editor")[];
  /** Loads the module whose default export is made by `defineGame`. */
  load(): Promise<{ default: GameClient }>;
}

/** Hides a game's shapes from the shell, which only hands it back what the server sent for that game. */
export function defineGame<G extends Shapes>(client: GameClient<G>): GameClient {
  return client as unknown as GameClient;
}

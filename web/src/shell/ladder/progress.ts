// How far this browser has come. The home page loads this, so it holds no more than what is stored.
import type { Catalogue } from "../i18n";
import { hasTexts, isText, storedList } from "../storage";

/** The default export of a game's `ladder/index.ts`. The server lists its scenarios. */
export interface LadderPart {
  /** Has `scenario.GAME.ID.title`, `.story`, `.goal` and `.idea` for each. */
  catalogue: Catalogue;
  /** The ids of the lessons that come first. */
  lessons: string[];
}

const parts = import.meta.glob<LadderPart>("../../games/*/ladder/index.ts", { import: "default" });

export const ladderPart = (game: string) => parts[`../../games/${game}/ladder/index.ts`];

/** The step that follows the scenarios. */
export const fullGame = "full-game";

/** A table that was opened for a scenario or for the first full game. */
export interface Attempt {
  game: string;
  step: string;
  table: string;
  seat: string;
  over?: boolean;
}

/** Oldest first. */
export const attempts = storedList<Attempt>("ladder.attempts", hasTexts("game", "step", "table", "seat"));

/** Each is "GAME/STEP". */
export const passed = storedList<string>("ladder.passed", isText);

export const scenarioAt = (table: string) =>
  attempts.value.find((attempt) => attempt.table === table && attempt.step !== fullGame);

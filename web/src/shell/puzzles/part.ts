import type { Catalogue } from "../i18n";

/** The default export of a game's `puzzles/index.ts`. */
export interface PuzzlePart {
  /** The engine's phrases, and `puzzle.theme.NAME` and `puzzle.idea.NAME` for each theme. */
  catalogue: Catalogue;
  /** Changes the help that the board is given. */
  adaptHelp(help: unknown): unknown;
}

const parts = import.meta.glob<PuzzlePart>("../../games/*/puzzles/index.ts", { import: "default" });

/** Loads a game's part, or is undefined if it has no puzzles. */
export const partOf = (game: string) => parts[`../../games/${game}/puzzles/index.ts`];

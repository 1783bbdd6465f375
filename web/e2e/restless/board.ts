import type { Schemas } from "../harness";

/** What the restless test must know of one game's board. */
export interface BoardReader<Shown = unknown> {
  /** Tables to play at, each soon at a place where a wrong move could be sent. */
  tables: Record<string, Schemas["Setup"]>;
  /** For a table whose first decision is the one to try: after how many steps it is begun again. */
  restartAfter?: Record<string, number>;
  /** Selects all on the board that a person can tap. */
  tappable: string;
  /** Selects what the board now invites a tap on. Tapping these at random brings a game on. */
  inviting: string;
  /**
   * Runs in the page as a click arrives at `target`, before the product hears of it, so it may use nothing from outside
   * itself. It reads only what a player sees: words, and what is lit or pressed. Its answer must be JSON.
   */
  read(target: Element): Shown;
  /** The moves were stored because of that click. Returns how they differ from what was on show, or null. */
  mismatch(shown: Shown, moves: string[], components: Schemas["Components"]): string | null;
}

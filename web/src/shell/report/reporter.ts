// What a game's `report` folder gives the shell, and what the shell gives it.
import type { ComponentType } from "preact";
import type { Setting, Shapes, Step } from "../game";
import type { Catalogue } from "../i18n";

/** A whole finished game, with nothing hidden. */
export interface Played<G extends Shapes = Shapes> {
  setting: Setting<G>;
  /** The state before the first step. */
  opening: G["state"];
  steps: readonly Step<G>[];
  winners: string[];
  /** A seat's chance to win after so many moves, from 0 to 1. */
  chance(seat: string, move: number): number;
  /** The engine's words for how it ended. */
  verdict: string;
  /** The title of the scenario that it was, if any. */
  scenario?: string;
  /** The same for one game wherever it is opened, so that its wording never changes. */
  seed: number;
}

export interface Reporter<G extends Shapes = Shapes> {
  catalogue: Catalogue;
  /** All the CSS that `Sheet` needs beyond the shell's, for the saved forms. */
  styles: string;
  /** Draws a row of `Section`s, one of which has the `Passage` with the id "title". */
  Sheet: ComponentType<{ played: Played<G> }>;
}

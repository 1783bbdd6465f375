// What a game gives the big screen.
import type { ComponentType } from "preact";
import type { BoardProps, Setting, Shapes, Step } from "../game";
import type { Catalogue } from "../i18n";
import type { Talk } from "../talk";

/** A board's props as a spectator has them, with names that are short enough for a headline. */
export interface StageProps<G extends Shapes = Shapes> extends BoardProps<G> {
  /** Whether a bot plays a seat, which must then be marked. */
  isBot(seat: string): boolean;
  /** Shortens the names in a text that was written with the whole ones. */
  withShortNames(text: string): string;
  /** All of it, where `talk` has only what a phone draws. */
  tableTalk?: Talk;
}

export interface Award {
  /** Both are translated. */
  title: string;
  reason: string;
  seat: string;
}

/** Its stylesheet gives `.tv` the inks and the lettering that screen.css lists. */
export interface ScreenPart<G extends Shapes = Shapes> {
  catalogue: Catalogue;
  /** Fills the screen behind the joining and the results. */
  Backdrop: ComponentType;
  /** 1.6 em square. */
  Emblem: ComponentType<{ seat: string }>;
  /** A game in play. It has the whole screen, which is 60 em wide and at least 33.75 em high. */
  Stage: ComponentType<StageProps<G>>;
  /** How a finished game ended, as a headline. */
  Verdict: ComponentType<StageProps<G>>;
  /** The best first. */
  awards(played: { opening: G["state"]; steps: readonly Step<G>[] }, setting: Setting<G>): Award[];
}

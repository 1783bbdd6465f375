// What a game tells table talk, and what its board gets of it.
import type { ComponentChildren, ComponentType } from "preact";
import type { Schemas } from "../../api/client";
import type { Setting, Shapes, Step } from "../game";
import type { Catalogue } from "../i18n";
import type { Talk } from "./talk";

export type Remark = Schemas["TableRemark"];

export const stamps = ["threat", "plea", "peace", "accusation"] as const;
export type Stamp = (typeof stamps)[number];
export const isStamp = (kind: string): kind is Stamp => stamps.some((stamp) => stamp === kind);

/** Something that a bot may answer, with the words `bot.TEMPER.KIND.N`, and how likely it is to. */
export interface Occasion {
  seat: string;
  kind: string;
  chance: number;
}

/** News that the dead may write up, with the words `headline.KIND.N`. Its kind is that of the event. */
export interface Story {
  kind: string;
  args: Record<string, unknown>;
}

/** What a board draws of table talk. */
export interface BoardTalk {
  /** What is being said. It goes inside the element that holds the rivals. */
  speech(): ComponentChildren;
  /** Goes inside a seat's plate. */
  marks(seat: string): ComponentChildren;
  /** Heads a seat's sheet, and calls `close` once something is said. */
  sheet(seat: string, close: () => void): ComponentChildren;
  /** Offers to show a card of the hand. */
  offer(card: string, close: () => void): ComponentChildren;
  /** The headline that was chosen for an event of a move, with its credit. */
  headline(move: number, kind: string): { text: string; credit: string } | undefined;
}

/** Every device must come to the same words, so all of this may read only what a spectator sees. */
export interface TalkPart<G extends Shapes = Shapes> {
  /** Has `stamp.KIND.N`, `bot.TEMPER`, `bot.TEMPER.name.N`, and each temper's answers, to "hostile" and "friendly" stamps too. */
  catalogue: Catalogue;
  /** At least as many as there can be seats. */
  tempers: readonly string[];
  /** The weightiest first. */
  occasions(step: Step<G>): Occasion[];
  story(step: Step<G>, setting: Setting<G>): Story | undefined;
  deaths(step: Step<G>): string[];
  isAlive(state: G["state"], seat: string): boolean;
  cardName(card: string, setting: Setting<G>): string;
  /** Lets the seat at the screen pick cards to show. */
  Deterrent: ComponentType<{ talk: Talk; close(): void }>;
  board(talk: Talk): BoardTalk;
}

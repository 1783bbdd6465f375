// What a game's `editor` folder gives the editor's frame.
import type { ComponentType } from "preact";
import type { Schemas } from "../api/client";
import type { Phrase } from "../shell/game";
import type { Catalogue } from "../shell/i18n";
import type { Form } from "./form";

/** An edition or a position while it is edited: it has the keys K, never null, and may lack any other. */
export type Editable<Written, K extends keyof Written> = Partial<Omit<Written, K>> & {
  [Key in K]-?: NonNullable<Written[Key]>;
};

export interface Section<Edition, Layout> {
  /** Its tab's message is `section.ID`. */
  id: string;
  /** The edition's keys whose mistakes it shows. */
  keys: string[];
  /** `builtIn` is the layout of a built-in edition, for what the engine says alike of all. */
  View: ComponentType<{ form: Form<Edition>; builtIn: Layout }>;
}

/** How a position is taken from a game that the server sets up. */
export interface Setup<Edition, Position> {
  players(now: Position, edition: Edition): number;
  /** Whose views are wanted. The default is the referee's. */
  viewer?: "mover";
  /** The next moves, if a view suggests any. Otherwise one is drawn from those that it offers. */
  suggested?(view: Schemas["View"]): string[] | undefined;
  /** The position, once the first turn begins. */
  positionAt(view: Schemas["View"], moves: string[]): Position | undefined;
}

export interface Work<Edition, Position> {
  edition: Edition;
  position?: Position;
}

export interface EditorPart<Edition = object, Position = object, Layout = unknown> {
  catalogue: Catalogue;
  sections: Section<Edition, Layout>[];
  /** Gives a draft the lists that its file left out, so that the sections can count on them. */
  complete(edition: Partial<Edition>): Edition;
  /** The numbers of players that a table may have, rising. */
  players(edition: Edition): number[];
  /** A fault's arguments, with names in place of ids. */
  nameArgs(fault: Phrase, edition: Edition): Record<string, unknown>;
  /** What to call the thing that a fault's path leads to, such as a counter; or "". */
  nameAt(path: string, edition: Edition): string;
  /** The label of the field that a fault's path leads to; or "". */
  fieldAt(path: string): string;
  /** Changes what refers to the item at a path, whose id has just been changed. */
  followRename(work: Work<Edition, Position>, item: string, from: string, to: string): Work<Edition, Position>;
  position: {
    /** The position that was set up, with the lists that its file left out; or one to start from. */
    of(edition: Edition, made?: Partial<Position>): Position;
    setup: Setup<Edition, Position>;
    View: ComponentType<{ form: Form<Position>; edition: Edition }>;
  };
}

/** Hides a game's shapes from the frame, which only hands it back its own drafts. */
export function defineEditor<Edition, Position, Layout = unknown>(
  part: EditorPart<Edition, Position, Layout>,
): EditorPart {
  return part as unknown as EditorPart;
}

// What a game's `editor` folder gives the editor's frame.
import type { ComponentType } from "preact";
import type { Phrase } from "../shell/game";
import type { Catalogue } from "../shell/i18n";
import type { Form } from "./form";

export interface Section<Edition> {
  /** Its tab's message is `section.ID`. */
  id: string;
  /** The edition's keys whose mistakes it shows. */
  keys: string[];
  View: ComponentType<{ form: Form<Edition> }>;
}

export interface EditorPart<Edition = object, Position = object> {
  catalogue: Catalogue;
  sections: Section<Edition>[];
  /** Gives a draft the lists that its file left out, so that the sections can count on them. */
  complete(edition: Partial<Edition>): Edition;
  /** The numbers of players that a table may have, rising. */
  players(edition: Edition): number[];
  /** A fault's arguments, with names in place of ids. */
  nameArgs(fault: Phrase, edition: Edition): Record<string, unknown>;
  /** What to call the thing that a fault's path leads to, such as a counter; or "". */
  nameAt(path: string, edition: Edition): string;
  position: {
    /** The position that was set up, as far as it suits the edition; or one to start from. */
    of(edition: Edition, made?: Position): Position;
    View: ComponentType<{ form: Form<Position>; edition: Edition }>;
  };
}

/** Hides a game's shapes from the frame, which only hands it back its own drafts. */
export function defineEditor<Edition, Position>(part: EditorPart<Edition, Position>): EditorPart {
  return part as unknown as EditorPart;
}

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Fault } from "./check";

/** A fault, with `text` in the reader's language. */
export interface Mistake extends Fault {
  /** The thing and the field that it is about, such as "Police › Strength"; or "". */
  where: string;
  /** The edition can be played, but is probably not what was meant. */
  warning?: boolean;
  /** A value of a file that has no field to be shown in, and what can be done with it. */
  aside?: { text: string; choices: { label: string; choose(): void }[] };
}

/** An edition or a position that is being edited. */
export interface Form<T> {
  value: T;
  mistakes: Mistake[];
  /** Whether the mistakes are those of `value`, and not of a moment ago. */
  fresh: boolean;
  /** Makes one step of the history. Changes that name the same `run` make one until the next press or field. */
  update(edit: (value: T) => T, run?: string): void;
  /** Changes the value at a path. Undefined removes it. */
  set(path: string, value: unknown, run?: string): void;
  /** Changes the id of the item at a path, and all that refers to it. */
  rename(item: string, id: string, run?: string): void;
  /** Brings the field at a path into view and gives it the focus. */
  reveal(path: string): void;
  /** The path that was last asked for. */
  revealed?: { path: string };
  /** A section's own state that Undo and a reload must keep in step with the draft, such as a road being drawn. */
  workspace: Workspace;
}

export interface Workspace {
  /** The value at this instant, which may be newer than the one that was drawn. */
  get<T>(name: string): T | undefined;
  /** Makes a step of the history, as `update` does. */
  set(name: string, value: unknown, run?: string): void;
  /** Forgets a value without making a step. */
  forget(name: string): void;
}

export const FormContext = createContext<Form<unknown> | null>(null);

export function useForm(): Form<unknown> {
  const form = useContext(FormContext);
  if (!form) throw new Error("a field stands outside a form");
  return form;
}

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Fault } from "./check";

/** A fault, with `text` in the reader's language. */
export type Mistake = Fault;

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
  /** Brings the field at a path into view and gives it the focus. */
  reveal(path: string): void;
  /** The path that was last asked for. */
  revealed?: { path: string };
}

export const FormContext = createContext<Form<unknown> | null>(null);

export function useForm(): Form<unknown> {
  const form = useContext(FormContext);
  if (!form) throw new Error("a field stands outside a form");
  return form;
}

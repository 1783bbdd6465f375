import type { Schemas } from "../../api/client";
import type { Step } from "../game";

export type TableView = Schemas["View"] & { table: Schemas["Room"] };

/** All that one seat knows of a table. */
export interface Sight {
  view: TableView;
  /** The state before the first step. */
  opening: unknown;
  steps: readonly Step[];
}

/**
 * Adds a view to a sight. Views come by socket and as answers, in any order, so one may be old or
 * repeat steps. The result is null when the view's steps do not join up with those held.
 */
export function merge(sight: Sight, view: TableView): Sight | null {
  const held = sight.view;
  if (view.version < held.version) return sight;
  if (view.version === held.version) return (view.revision ?? 0) < (held.revision ?? 0) ? sight : { ...sight, view };
  const steps = extend(sight.steps, view);
  return steps && { ...sight, view, steps };
}

/** Returns the steps that lead to a view, or null if some are missing. */
export function extend(held: readonly Step[], view: Schemas["View"]): readonly Step[] | null {
  const { from = 0, steps = [] } = view;
  if (from > held.length || steps.some((step) => step.state === undefined)) return null;
  const joined = [...held.slice(0, from), ...(steps as Step[])];
  return joined.length === view.moves ? joined : null;
}

import type { Schemas } from "../../api/client";
import type { Step } from "../game";

export type TableView = Schemas["View"] & { table: Schemas["Room"] };

/** How many steps the page fetches at once. An ordinary game has fewer. */
export const heldSteps = 1000;
/** A running game's oldest steps are dropped in batches, since each drop moves the log. */
const mostHeldSteps = 1500;

/** Consecutive steps. */
interface Stretch {
  /** The state before the first step. */
  opening: unknown;
  steps: readonly Step[];
}

/** What one seat knows of a table: the view, and the latest steps that led to it. */
export interface Sight extends Stretch {
  view: TableView;
}

/** How many moves come before the first of some consecutive steps. */
export const movesBefore = (steps: readonly Step[]) => (steps[0]?.n ?? 1) - 1;

/**
 * Adds a view to a sight. Views come by socket and as answers, in any order, so one may be old or
 * repeat steps. The result is null when the steps must be fetched again.
 */
export function merge(sight: Sight, view: TableView): Sight | null {
  const held = sight.view;
  if (view.version < held.version) return sight;
  if (view.version === held.version) return (view.revision ?? 0) < (held.revision ?? 0) ? sight : { ...sight, view };
  return follow(sight, view);
}

/** Returns a view with the steps that lead to it, or null if some are missing. */
export function follow(held: Stretch, view: TableView): Sight | null {
  const { from = 0 } = view;
  const news = (view.steps ?? []) as Step[];
  const start = movesBefore(held.steps);
  const whole = news.filter((step) => step.state !== undefined);
  if (from >= start && from <= start + held.steps.length && whole.length === news.length) {
    const steps = [...held.steps.slice(0, from - start), ...news];
    if ((steps.at(-1)?.n ?? 0) !== view.moves) return null;
    const dropped = steps.length > mostHeldSteps ? steps.length - heldSteps : 0;
    return { view, opening: steps[dropped - 1]?.state ?? held.opening, steps: steps.slice(dropped) };
  }
  // In a long game the gap is passed over: fast bots would open another while it was being filled.
  const [first, ...steps] = whole;
  return view.moves > heldSteps && first && whole.length < news.length ? { view, opening: first.state, steps } : null;
}

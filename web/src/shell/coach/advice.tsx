import type { VNode } from "preact";
import type { Session } from "../table/session";
import { HintPanel } from "./HintPanel";
import { marksOf, movesOf } from "./plan";
import { WarningPanel } from "./WarningPanel";

interface Advice {
  panel: VNode;
  /** What the board is to draw, and to point at. */
  moves: readonly string[];
  marks: readonly string[];
}

/** What the coach has on show at a table: a warning, or else a hint. */
export function adviceAt(session: Session): Advice | undefined {
  const warning = session.warnings.current.value;
  if (warning) {
    const panel = <WarningPanel session={session} warning={warning} />;
    return { panel, moves: warning.mend ?? [], marks: marksOf(warning) };
  }
  const plan = session.hint.plan.value;
  if (!plan) return;
  // A board that is still showing the last move has not reached the position that the rest is for.
  const steps = session.interactive.value ? plan.steps : [];
  return { panel: <HintPanel session={session} plan={plan} />, moves: movesOf(steps), marks: marksOf(steps[0]) };
}

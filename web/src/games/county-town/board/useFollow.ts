import { useEffect, useRef } from "preact/hooks";
import type { Phrase } from "../../../shell/game";
import { spendClick } from "../../../shell/ui/doubleClicks";
import { insetPlace, type Sheet } from "../art/sheet";
import type { Choices } from "./chooser";
import type { Subject } from "./navigation";
import { actionOf, adviceOf } from "./subjects";

/** What is on show besides the view and the choice. */
export interface Shown {
  /** Whether the dock has the latest fight's result. */
  rolled: boolean;
  refusal: Phrase | null;
}

interface Viewer {
  bring(subject: Subject): void;
  /** Whether a space is in view, and large enough to play in. */
  offers(space: string): boolean;
}

/** Whether a hint is what is left of an earlier one. */
function useFollowing(hint: readonly string[]): boolean {
  const whole = useRef(hint);
  const left = hint.length < whole.current.length && hint.every((move) => whole.current.includes(move));
  if (!left) whole.current = hint;
  return left;
}

/** Takes the camera to whatever has come up last. Of things that come up together, the later one here wins. */
export function useFollow(sheet: Sheet, choices: Choices, { rolled, refusal }: Shown, viewer: Viewer) {
  const { now, lit } = choices;
  const { hint, pointed, view, step } = now.props;
  const known = ({ spaces }: Subject) => spaces.some((space) => sheet.spaces.has(space));
  const action = actionOf(choices, rolled);
  const advice = adviceOf(now, useFollowing(hint));

  // A new decision starts with something to choose in view, and a new phase at the town if it has anything there.
  const begun = useRef("");
  useEffect(() => {
    if (now.step === "wait") return;
    const phase = `${view.state.turn} ${view.state.phase}`;
    // A scenario has just opened on a view of its own.
    const fresh = begun.current !== phase && !(begun.current === "" && now.props.layout.goal);
    begun.current = phase;
    if (known(action) || known(advice)) return;
    const options = now.step === "attack" ? [...lit.keys()] : now.actors.map((unit) => now.positions[unit] ?? "");
    const atTown = options.filter((space) => insetPlace(sheet, space));
    if (fresh && atTown.length > 0) viewer.bring({ spaces: ["TC"], context: atTown });
    else if (!options.some(viewer.offers)) viewer.bring({ spaces: [...atTown, ...options].slice(0, 1) });
  }, [sheet, now.step, view.state.phase]);

  // A unit on the ring may be picked in the inset when all its ways lie on the map.
  useEffect(() => {
    if (!now.origin || now.step !== "move" || lit.size === 0 || [...lit.keys()].some(viewer.offers)) return;
    const ways = [...lit].sort((a, b) => (a[1].cost ?? 0) - (b[1].cost ?? 0)).map(([way]) => way);
    spendClick();
    viewer.bring({ spaces: ways.slice(0, 1), context: [now.origin, ...ways.slice(0, 3)] });
  }, [now.step, now.choice.units.join()]);

  useEffect(() => {
    viewer.bring(action);
  }, [sheet, action.spaces.join(), now.step === "place" ? view.state.group : view.moves]);

  useEffect(() => {
    if (!step) viewer.bring(advice);
  }, [sheet, !step, advice.spaces.join(), hint.join(), pointed.join()]);

  // Only these refusals name an enemy that the player did not tap.
  useEffect(() => {
    if (!refusal?.key.startsWith("refusal.blocked")) return;
    viewer.bring({ spaces: [String(refusal.args?.via)], context: [now.origin ?? "", String(refusal.args?.space)] });
  }, [refusal]);
}

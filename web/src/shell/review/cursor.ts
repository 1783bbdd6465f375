import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Step } from "../game";
import { language } from "../i18n";
import { address } from "../router";
import { type Moment, pacedDuration, pastScene, type Show } from "../stage/show";
import { holds, type Seen, useStretch } from "./stretch";
import type { Subject } from "./subject";
import { turnStarts } from "./turns";

/** The shortest time that a move stays while the review runs by itself. */
const shortestStay = 350;

/** The move that the address names, or else the last. */
export function linkedMove({ end }: Subject): number {
  const linked = Number.parseInt(address.peek().searchParams.get("move") ?? "", 10);
  return linked >= 0 ? Math.min(linked, end.moves) : end.moves;
}

/** Where a review stands in a game and through whose eyes, and the ways to change that. */
export function useCursor(subject: Subject, first: Seen) {
  const { game, client, components, seats, seatName, end } = subject;
  const last = end.moves;
  const [viewer, lookAs] = useState(first.viewer);
  const [place, setPlace] = useState(() => ({ at: linkedMove(subject), animated: false }));
  const [running, setRunning] = useState(false);
  const { at } = place;
  const { seen, error, retry } = useStretch(subject, first, viewer, at);
  const show = useMemo((): Show => {
    const seat = seats.includes(seen.viewer) ? seen.viewer : null;
    return { game, client, setting: { ...components, seats, seat, seatName } };
  }, [seen.viewer, language.value]);

  // While the steps round a far move are on their way, the board stays where it was.
  const arrived = holds(seen, at);
  const onBoard = useRef(at);
  if (arrived) onBoard.current = at;
  const { from, state: opening, to_move } = seen.history;
  const steps = seen.history.steps as Step[];
  const history = steps.filter(({ n }) => n <= onBoard.current);
  const step = history.at(-1);
  const duration = step && arrived && place.animated ? pacedDuration(show, step) : 0;
  const worthShowing = (step: Step) => client.duration(step, show.setting) > 0;

  function forward() {
    const next = arrived ? (steps.find((step) => step.n > at && worthShowing(step))?.n ?? seen.to) : at;
    const reached = Math.min(last, Math.max(next, at + 1));
    setPlace({ at: reached, animated: reached > at });
    if (reached === last) setRunning(false);
  }

  function jump(move: number) {
    setRunning(false);
    setPlace({ at: move, animated: false });
  }

  function back() {
    const previous = arrived ? (history.findLast((step) => step.n < at && worthShowing(step))?.n ?? from) : at;
    jump(Math.max(0, Math.min(previous, at - 1)));
  }

  useEffect(() => {
    if (!arrived || (!running && !place.animated)) return;
    const timer = running
      ? setTimeout(forward, Math.max(duration, shortestStay))
      : setTimeout(() => setPlace({ at, animated: false }), duration);
    return () => clearTimeout(timer);
  }, [place, running, arrived]);

  const scene = pastScene(step ?? { n: from, state: opening, to_move }, show.setting.seat);
  const ending = scene.moves === last && end.over && duration === 0;
  const moment: Moment = {
    view: ending ? { ...scene, over: true, winners: end.winners, prompt: end.prompt } : scene,
    step: step && duration > 0 ? step : null,
    before: duration > 0 ? (history.at(-2)?.state ?? opening) : null,
    duration,
    history,
  };
  const turns = useMemo(() => turnStarts(show, seen.history), [show, seen]);
  const transport = {
    turns,
    at,
    last,
    running,
    onJump: jump,
    onStep(direction: 1 | -1) {
      setRunning(false);
      if (direction > 0) forward();
      else back();
    },
    onRun(run: boolean) {
      if (run && at === last) jump(0);
      setRunning(run);
    },
  };
  return { show, viewer, lookAs, steps, moment, transport, loading: { waiting: !arrived, error, retry } };
}

import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../../api/client";
import type { Step } from "../game";
import { address } from "../router";
import { type Moment, pacedDuration, pastScene, type Show } from "../stage/show";

/** The shortest time that a move stays while the review runs by itself. */
const shortestStay = 350;

/** Where a review stands in a game, and the ways to move it. */
export function useCursor(show: Show, history: Schemas["History"], end: Schemas["View"]) {
  const steps = history.steps as Step[];
  const last = steps.length;
  const worthShowing = (step: Step) => show.client.duration(step, show.setting) > 0;
  const [place, setPlace] = useState(() => {
    const linked = Number.parseInt(address.peek().searchParams.get("move") ?? "", 10);
    return { at: linked >= 0 ? linked : last, animated: false };
  });
  const [running, setRunning] = useState(false);
  const at = Math.min(place.at, last);
  const step = steps[at - 1];
  const duration = step && place.animated ? pacedDuration(show, step) : 0;

  function forward() {
    const next = steps.slice(at).find(worthShowing)?.n ?? last;
    setPlace({ at: next, animated: next > at });
    if (next === last) setRunning(false);
  }

  function jump(move: number) {
    setRunning(false);
    setPlace({ at: move, animated: false });
  }

  useEffect(() => {
    if (!running && !place.animated) return;
    const timer = running
      ? setTimeout(forward, Math.max(duration, shortestStay))
      : setTimeout(() => setPlace({ at, animated: false }), duration);
    return () => clearTimeout(timer);
  }, [place, running]);

  const scene = pastScene(step ?? { n: 0, state: history.state, to_move: history.to_move }, show.setting.seat);
  const ending = at === last && end.over && duration === 0;
  const moment: Moment = {
    view: ending ? { ...scene, over: true, winners: end.winners, prompt: end.prompt } : scene,
    step: step && duration > 0 ? step : null,
    before: duration > 0 ? (steps[at - 2]?.state ?? history.state) : null,
    duration,
    history: steps.slice(0, at),
  };
  const transport = {
    at,
    last,
    running,
    onJump: jump,
    onStep(direction: 1 | -1) {
      setRunning(false);
      if (direction > 0) forward();
      else jump(steps.slice(0, Math.max(0, at - 1)).findLast(worthShowing)?.n ?? 0);
    },
    onRun(run: boolean) {
      if (run && at === last) jump(0);
      setRunning(run);
    },
  };
  return { steps, moment, transport };
}

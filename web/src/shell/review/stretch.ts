import { useEffect, useRef, useState } from "preact/hooks";
import { type Schemas, tryHard } from "../../api/client";
import { heldSteps } from "../table/sight";
import type { Subject } from "./subject";

/** A stretch of a game as one viewer saw it. */
export interface Seen {
  viewer: string;
  history: Schemas["History"];
  /** The move at which it was asked to end. An undo since then may have made it shorter. */
  to: number;
}

/** How near a review may come to an end of its stretch before the next one is fetched. */
const margin = 100;
/** How many milliseconds a slider must rest for its place to be fetched. */
const restingTime = 150;

/** Fetches the steps on both sides of a move. */
export async function fetchAround(subject: Subject, viewer: string, move: number): Promise<Seen> {
  const to = Math.min(subject.end.moves, Math.max(heldSteps, move + heldSteps / 2));
  return { viewer, to, history: await tryHard(() => subject.history(viewer, Math.max(0, to - heldSteps), to)) };
}

export const holds = ({ history, to }: Seen, move: number) => move >= history.from && move <= to;

/** Keeps the stretch round a move at hand. Until a new one comes, the last one stays. */
export function useStretch(subject: Subject, first: Seen, viewer: string, move: number) {
  const [seen, setSeen] = useState(first);
  const [error, setError] = useState<unknown>();
  const [attempt, setAttempt] = useState(0);
  const fetching = useRef(false);
  const enough =
    seen.viewer === viewer &&
    holds(seen, Math.max(0, move - margin)) &&
    holds(seen, Math.min(subject.end.moves, move + margin));
  useEffect(() => {
    if (enough) return setError(undefined);
    function fetch() {
      // One at a time, however the slider is thrown about. The answer brings this effect back.
      if (fetching.current) return;
      fetching.current = true;
      setError(undefined);
      fetchAround(subject, viewer, move)
        .finally(() => (fetching.current = false))
        .then(setSeen, setError);
    }
    const timer = setTimeout(fetch, holds(seen, move) ? 0 : restingTime);
    return () => clearTimeout(timer);
  }, [seen, viewer, move, attempt]);
  return { seen, error, retry: () => setAttempt(attempt + 1) };
}

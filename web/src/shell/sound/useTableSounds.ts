// What a table adds to its steps' sounds. It outlasts the board, which a shared screen's cover takes away.
import { effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { screenNearby, watchNearbyScreen } from "../screen/nearby";
import { cuesOf } from "../table/pacing";
import type { Session } from "../table/session";
import type { GameSounds } from "./sound";
import { keepingQuiet, openSpeaker, playEvenIfHidden, vibrate } from "./speaker";
import { heardUpTo, useGameSounds } from "./useSounds";

/** The latest move by somebody who is not at this screen. */
function lastMoveElsewhere({ feeds, feed, due }: Session): number {
  const { steps } = (due.value ?? feed.value).sight.value;
  return steps.findLast(({ by }) => by !== "chance" && !feeds.some(({ seat }) => seat === by))?.n ?? 0;
}

/**
 * Says "your turn" when play comes back to this screen. How many decisions follow, and for which of its seats, makes no
 * difference to what is heard.
 */
function callToPlay(session: Session, sounds: () => GameSounds | undefined): () => void {
  const { playback } = session;
  const hidden = signal(document.hidden);
  function isWaitedFor() {
    const view = session.due.value?.view;
    if (!view) return false;
    // A seat that always passes is asked only if it holds the answer, which a chime would tell the room.
    const spared = session.client.alwaysPass && view.preferences?.always_pass;
    if (spared && (sounds()?.isPassable?.(view.state) ?? true)) return false;
    return hidden.value || session.covered.value || (!playback.current.value && playback.shown.value >= view.moves);
  }
  // Whoever opens the table on their turn needs no call.
  let answered = isWaitedFor() ? lastMoveElsewhere(session) : -1;
  const stop = effect(() => {
    const latest = lastMoveElsewhere(session);
    // An undo goes back.
    answered = Math.min(answered, latest);
    if (latest === answered || !isWaitedFor()) return;
    function call() {
      answered = latest;
      playEvenIfHidden("turn");
      vibrate(60, 80, 60);
    }
    // Where screens keep in step, a hidden one must not tell who is to retaliate before the others show it.
    const wait = (cuesOf(session.due.value ?? session.feed.value)?.at(-1)?.to ?? 0) - Date.now();
    if (wait <= 0) return untracked(call);
    const timer = setTimeout(call, wait);
    return () => clearTimeout(timer);
  });
  const look = () => (hidden.value = document.hidden);
  document.addEventListener("visibilitychange", look);
  return () => {
    document.removeEventListener("visibilitychange", look);
    stop();
  };
}

/** The room hears a step once, however many players at this screen watch it in turn. */
function silenceReplays({ covered, playback, feed }: Session): () => void {
  let shown = 0;
  return effect(() => {
    const { moves } = feed.value.view;
    if (!covered.value) shown = Math.min(Math.max(shown, playback.shown.value), moves);
    heardUpTo.value = covered.value ? shown : Math.min(heardUpTo.peek(), moves);
  });
}

export function useTableSounds(session: Session) {
  const sounds = useRef<GameSounds | undefined>(undefined);
  sounds.current = useGameSounds(session.client);
  useLayoutEffect(() => {
    const stops = [
      effect(() => {
        keepingQuiet.value = Boolean(session.room.value.big_screen) || screenNearby.value;
      }),
      watchNearbyScreen(session.room.peek().id),
      silenceReplays(session),
      callToPlay(session, () => sounds.current),
    ];
    openSpeaker();
    return () => {
      for (const stop of stops) stop();
      keepingQuiet.value = false;
      heardUpTo.value = 0;
    };
  }, [session]);
}

import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { GameClient } from "../game";
import { soundOn } from "../settings";
import type { Moment, Show } from "../stage/show";
import { useLoaded } from "../ui/hooks";
import type { Part } from "./sound";
import { keepingQuiet, openSpeaker, playSound, vibrate } from "./speaker";

/** Steps up to this one have been heard, and are now replayed for a shared screen's next player. */
export const heardUpTo = signal(0);

/** A game's sounds, once they have come. Whoever has muted never fetches them. */
export function useGameSounds(client: GameClient) {
  const wanted = soundOn.value;
  return useLoaded(async () => (wanted ? client.sounds?.() : undefined), [client, wanted]).value?.default;
}

/** Plays parts through a duration, until the result is called. */
function playParts(parts: Part[], duration: number, seat: string | null): () => void {
  const total = parts.reduce((sum, part) => sum + part.milliseconds, 0);
  let timer: ReturnType<typeof setTimeout> | undefined;
  // One timer leads to the next, as a board's do, so that on a slow device a sound does not overtake its picture.
  function play([part, ...later]: Part[]) {
    if (!part) return;
    if (part.sound) playSound(part.sound, Math.min(1, duration / total));
    if (part.shakes === seat && !keepingQuiet.peek() && !document.hidden) vibrate(200);
    timer = setTimeout(() => play(later), (part.milliseconds * duration) / total);
  }
  play(parts);
  return () => clearTimeout(timer);
}

/** Plays each step's sounds while it is on show, and the ending when the result appears. */
export function useSounds({ client, setting }: Show, { step, duration, view }: Moment) {
  const sounds = useGameSounds(client);
  useEffect(openSpeaker, []);
  useEffect(() => {
    if (sounds && step && step.n > heardUpTo.peek())
      return playParts(sounds.parts(step, setting), duration, setting.seat);
  }, [step]);
  const wasOver = useRef(view.over);
  useEffect(() => {
    if (view.over && !wasOver.current && sounds?.ending) playSound(sounds.ending(view.winners));
    wasOver.current = view.over;
  }, [view.over]);
}

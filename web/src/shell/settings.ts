import { computed, signal } from "@preact/signals";
import { stored } from "./storage";

export const theme = stored<"auto" | "light" | "dark">("theme", "auto");

/** How fast other seats' moves are played back. */
export const pace = stored<"slow" | "normal" | "fast" | "instant">("pace", "normal");

/** Set by the big screen, whose pace is the room's and not this device's. */
export const staging = signal(false);
export const paceInForce = computed(() => (staging.value ? "normal" : pace.value));

/** The one mute, for sound and vibration. */
export const soundOn = stored("sound", true);

export const playerName = stored("name", "");

function media(query: string) {
  const list = globalThis.matchMedia?.(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

const systemReducesMotion = media("(prefers-reduced-motion: reduce)");

/** True when nothing should move. CSS animations and transitions are then switched off everywhere. */
export const reducedMotion = computed(() => systemReducesMotion.value || paceInForce.value === "instant");

/** True on a touch screen, where what cannot be undone takes a second tap. */
export const coarsePointer = media("(pointer: coarse)");

/** True on a screen that is taller than it is wide. */
export const uprightScreen = media("(orientation: portrait)");

/** True when the log and chat fit beside the board. */
export const wideScreen = media("(min-width: 1000px)");

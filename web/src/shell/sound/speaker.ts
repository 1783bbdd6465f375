// The page's one audio output. Whatever a browser lacks or refuses here is only silence.
import { computed, effect, signal } from "@preact/signals";
import { soundOn } from "../settings";
import type { SoundName } from "./named";
import type { Sound } from "./sound";

/** Set while a big screen makes the sounds of the table on show. */
export const keepingQuiet = signal(false);

const audible = computed(() => soundOn.value && !keepingQuiet.value);
const suspended = signal(false);

/** True while sound is wanted and the browser waits for a tap or a key, anywhere on the page, to allow it. */
export const audioLocked = computed(() => audible.value && suspended.value);

/** A context that may run takes up to about this many milliseconds to start. */
const startingTime = 500;

let synth: typeof import("./synth") | undefined;
let context: AudioContext | undefined;
let touched = false;
/** The volume of each sound's latest playing. */
const volumes = new Map<Sound, AudioParam>();

const ignore = () => {};
const fade = (volume?: AudioParam) => volume?.setTargetAtTime(0, context?.currentTime ?? 0, 0.01);

function createContext() {
  const created = new AudioContext();
  const look = () => {
    suspended.value = created.state !== "running";
  };
  created.onstatechange = look;
  setTimeout(() => touched || look(), startingTime);
  return created;
}

/** Gets ready to play. A page that will make sounds calls it as it opens; every gesture then tries again. */
export function openSpeaker() {
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, unlock, true);
  if (!audible.peek()) return;
  try {
    context ??= createContext();
    if (context.state !== "running") context.resume().catch(ignore);
  } catch {
    return;
  }
  if (!synth) import("./synth").then((loaded) => (synth = loaded), ignore);
}

function unlock() {
  touched = true;
  openSpeaker();
  // If it stays suspended even now there is no loudspeaker, and more taps would not help.
  suspended.value = false;
}

effect(() => {
  if (audible.value) return;
  for (const volume of volumes.values()) fade(volume);
  volumes.clear();
  return () => openSpeaker();
});

/** Plays a sound now or never, in a hidden tab too. One that is still playing gives way, so that repeats do not add up. */
export function playEvenIfHidden(sound: Sound | SoundName, stretch?: number) {
  if (!audible.peek() || !synth || context?.state !== "running") return;
  const voices = typeof sound === "string" ? synth.named[sound] : sound;
  fade(volumes.get(voices));
  volumes.set(voices, synth.synthesise(context, voices, stretch));
}

/** Plays a sound now, unless the page is muted, locked, hidden or beside a big screen. */
export function playSound(sound: Sound | SoundName, stretch?: number) {
  if (!document.hidden) playEvenIfHidden(sound, stretch);
}

/** Vibrates and rests by turns, for these milliseconds. */
export function vibrate(...pattern: number[]) {
  // Chrome complains of a vibration that comes before any gesture.
  if (soundOn.peek() && (touched || navigator.userActivation?.hasBeenActive)) navigator.vibrate?.(pattern);
}

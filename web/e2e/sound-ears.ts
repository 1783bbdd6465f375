// Listens to a page: which sounds it hands to the browser's audio, and what was on show at the time.
import type { Page } from "@playwright/test";
import { sounds as countyTown } from "../src/games/county-town/sounds";
import { sounds as nuclearWar } from "../src/games/nuclear-war/sounds";
import { named } from "../src/shell/sound/named";
import type { Sound } from "../src/shell/sound/sound";

export const allSounds: Record<string, Sound> = { ...named, ...nuclearWar, ...countyTown };

interface Heard {
  /** The pitch that each voice starts on. */
  pitches: number[];
  rolling: boolean;
  headline: string;
}

declare const window: Window & { heard: Heard[]; shaken: unknown[]; audio?: AudioContext };

export const listen = (page: Page) =>
  page.addInitScript(() => {
    window.heard = [];
    window.shaken = [];
    navigator.vibrate = (pattern) => window.shaken.push(pattern) > 0;
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (this: AudioNode, to: AudioNode) {
      const rolling = document.querySelector("[data-rolling]") !== null;
      const headline = document.querySelector(".nw-headline")?.textContent ?? "";
      if (to instanceof AudioDestinationNode) window.heard.push({ pitches: [], rolling, headline });
      return Reflect.apply(connect, this, [to]);
    } as typeof connect;
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      if (value > 1) window.heard.at(-1)?.pitches.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });

export async function heardInFull(page: Page) {
  const nameOf = (pitches: number[]) =>
    Object.entries(allSounds).find(([, sound]) => `${sound.map(({ pitch }) => pitch[0])}` === `${pitches}`)?.[0];
  return (await page.evaluate(() => window.heard)).map((each) => ({ ...each, name: nameOf(each.pitches) }));
}

export const heard = async (page: Page) => (await heardInFull(page)).map(({ name }) => name);
export const shaken = (page: Page) => page.evaluate(() => window.shaken.length);

/** Makes the gesture that allows audio, and waits until the page can play. */
export async function allowSound(page: Page) {
  await page.keyboard.press("Shift");
  await page.waitForFunction(() => {
    const parts = performance.getEntriesByType("resource").filter(({ name }) => /\/(synth|sounds)-/.test(name));
    return window.audio?.state === "running" && parts.length >= 2;
  });
  await page.evaluate(async () => {
    const parts = performance.getEntriesByType("resource").filter(({ name }) => /\/(synth|sounds)-/.test(name));
    await Promise.all(parts.map(({ name }) => import(name)));
  });
}

export const hide = (page: Page) =>
  page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });

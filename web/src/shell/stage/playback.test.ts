import { beforeEach, expect, test, vi } from "vitest";
import type { Step } from "../game";
import { Playback } from "./playback";

/** A step for each letter. Capitals are shown for 100 ms; the others are passed over. */
const steps = (letters: string): Step[] =>
  [...letters].map((move, index) => ({ n: index + 1, by: "p1", move, events: [], state: {} }));

let playback: Playback;
const showing = () => [playback.current.value?.step.move, playback.shown.value];

beforeEach(() => {
  vi.useFakeTimers();
  playback = new Playback(({ move = "" }) => (/[A-Z]/.test(move) ? 100 : 0));
});

test("steps that arrive at once are shown one by one", () => {
  playback.follow(steps("aBcDe"));
  expect(showing()).toEqual(["B", 2]);
  vi.advanceTimersByTime(100);
  expect(showing()).toEqual(["D", 4]);
  vi.advanceTimersByTime(100);
  expect(showing()).toEqual([undefined, 5]);
});

test("more steps neither cut short nor repeat the one being shown", () => {
  playback.follow(steps("A"));
  vi.advanceTimersByTime(60);
  playback.follow(steps("AB"));
  vi.advanceTimersByTime(39);
  expect(showing()).toEqual(["A", 1]);
  vi.advanceTimersByTime(1);
  expect(showing()).toEqual(["B", 2]);
});

test("skipping goes to the present, and later steps are shown again", () => {
  playback.follow(steps("ABC"));
  playback.skip();
  expect(showing()).toEqual([undefined, 3]);
  playback.follow(steps("ABCD"));
  expect(showing()).toEqual(["D", 4]);
});

test("an undo of the step being shown takes effect at once", () => {
  playback.restart(steps("AB"), 1);
  playback.follow(steps("A"));
  expect(showing()).toEqual([undefined, 1]);
});

test("a move made in place of one taken back is shown, though the count is the same", () => {
  playback.restart(steps("AB"), 2);
  playback.follow(steps("AC"));
  expect(showing()).toEqual(["C", 2]);
});

test("an undo beyond what has been shown does not disturb playback", () => {
  playback.follow(steps("ABC"));
  playback.follow(steps("AB"));
  expect(showing()).toEqual(["A", 1]);
  vi.runAllTimers();
  expect(showing()).toEqual([undefined, 2]);
});

test("playback waits while nobody can see it", () => {
  playback.pause(true);
  playback.follow(steps("AB"));
  vi.runAllTimers();
  expect(showing()).toEqual(["A", 1]);
  playback.pause(false);
  vi.advanceTimersByTime(100);
  expect(showing()).toEqual(["B", 2]);
});

test("dropping the oldest steps disturbs nothing, unless playback was still among them", () => {
  playback.restart(steps("ABCDE"), 2);
  playback.follow(steps("ABCDEF").slice(1));
  expect(showing()).toEqual(["C", 3]);
  playback.follow(steps("ABCDEFG").slice(4));
  expect(showing()).toEqual(["E", 5]);
  playback.skip();
  playback.follow(steps("ABCDEFH").slice(4));
  expect(showing()).toEqual(["H", 7]);
});

test("a pause comes before its step, even one that takes no time, and a throw ends it", () => {
  const thrown = (step: Step) => (step.move === "C" ? { length: 900, thrower: "p1" } : undefined);
  playback = new Playback(
    ({ move = "" }) => (/[A-Z]/.test(move) ? 100 : 0),
    (step) => (step.move === "b" ? { length: 50 } : thrown(step)),
  );
  playback.follow(steps("abC"));
  expect(showing()).toEqual(["b", 1]);
  vi.advanceTimersByTime(50);
  expect([...showing(), playback.current.value?.pause?.thrower]).toEqual(["C", 2, "p1"]);
  playback.endPause();
  playback.endPause();
  expect(showing()).toEqual(["C", 3]);
  vi.advanceTimersByTime(100);
  expect(showing()).toEqual([undefined, 3]);
});

test("cues decide when steps are shown, whoever skips, looks away or comes late", () => {
  const at = Date.now();
  const cues = [
    { n: 2, from: at, to: at + 300 },
    { n: 4, from: at + 1000, to: at + 1200 },
  ];
  playback.follow(steps("AbCd"), cues);
  playback.skip();
  expect(showing()).toEqual(["b", 2]);
  vi.advanceTimersByTime(300);
  expect(showing()).toEqual(["d", 3]);
  playback.pause(true);
  vi.advanceTimersByTime(750);
  playback.pause(false);
  expect([...showing(), playback.current.value?.duration]).toEqual(["d", 4, 150]);
  vi.advanceTimersByTime(150);
  expect(showing()).toEqual([undefined, 4]);
  playback.follow(steps("AbCd"), [{ n: 4, from: at + 1020, to: at + 1220 }]);
  expect(showing()).toEqual([undefined, 4]);
});

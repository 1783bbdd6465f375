import { expect, test, vi } from "vitest";
import { begin, change, endRun, mostSteps, redo, shorten, undo } from "./history";
import { seeded } from "./seeded";

vi.setConfig({ testTimeout: 60_000 });

test("a run is undone as one, until it ends", () => {
  const stroke = change(change(begin(0), 1, "stroke"), 2, "stroke");
  expect(undo(stroke).present).toBe(0);
  expect(undo(change(endRun(stroke), 3, "stroke")).present).toBe(2);
  expect(undo(change(redo(undo(stroke)), 3, "stroke")).present).toBe(2);
});

test("a change that changes nothing is no step, and spares what can be redone", () => {
  const undone = undo(change(begin({ hills: ["A1"] }), { hills: [] }));
  expect(change(undone, { hills: ["A1"] })).toBe(undone);
});

test("the oldest steps are forgotten", () => {
  let history = begin(0);
  for (let value = 1; value <= mostSteps + 5; value++) history = change(history, value);
  expect(history.past[0]).toBe(5);
  const last = mostSteps + 5;
  expect(shorten(undo(undo(history)), 1)).toEqual({ past: [last - 3], present: last - 2, future: [last - 1] });
  expect(shorten(history, 0)).toEqual(begin(last));
});

test("any order of changes, undos and redos agrees with a list and a place in it", () => {
  const random = seeded(1);
  for (let round = 0; round < 50; round++) {
    let history = begin(0);
    let [line, place] = [[0], 0];
    for (let step = 1; step < 150; step++) {
      const act = random.pick(["change", "undo", "redo"]);
      if (act === "change")
        [history, line, place] = [change(history, step), [...line.slice(0, place + 1), step], place + 1];
      else if (act === "undo") [history, place] = [undo(history), Math.max(0, place - 1)];
      else [history, place] = [redo(history), Math.min(line.length - 1, place + 1)];
      expect([history.past.length, ...history.past, history.present, ...history.future]).toEqual([place, ...line]);
    }
  }
});

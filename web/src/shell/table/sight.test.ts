import { expect, test } from "vitest";
import { merge, type Sight, type TableView } from "./sight";

function view(version: number, from: number, moves: string, more: Partial<TableView> = {}): TableView {
  const steps = [...moves].map((move, index) => ({
    n: from + index + 1,
    by: "p1",
    move,
    events: [],
    to_move: "p1",
    state: {},
  }));
  return { version, revision: version, from, steps, moves: from + moves.length, ...more } as TableView;
}

const held = merge({ view: view(0, 0, ""), opening: {}, steps: [] }, view(5, 0, "abc")) as Sight;
const movesAfter = (next: TableView) =>
  merge(held, next)
    ?.steps.map((step) => step.move)
    .join("");

test.each([
  ["new steps follow", view(6, 3, "d"), "abcd"],
  ["steps that an answer already brought are not doubled", view(6, 1, "bcd"), "abcd"],
  ["an undo cuts", view(6, 2, ""), "ab"],
  ["an undo and another move replace", view(7, 2, "x"), "abx"],
  ["an old view is ignored", view(4, 1, "z"), "abc"],
  ["a gap asks for a reload", view(9, 4, "e"), undefined],
  [
    "a step without its state asks for a reload",
    view(6, 3, "d", { steps: [{ n: 4, by: "p1", events: [], to_move: null }] }),
    undefined,
  ],
])("%s", (_, next, moves) => {
  expect(movesAfter(next)).toBe(moves);
});

test("chat and presence change the view and keep the steps, but an older revision does not", () => {
  const news = view(5, 3, "", { revision: 6 });
  const merged = merge(held, news) as Sight;
  expect(merged.view).toBe(news);
  expect(merged.steps).toBe(held.steps);
  expect(merge(merged, view(5, 3, ""))).toBe(merged);
});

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

const long = merge(held, view(6, 3, "d".repeat(1497))) as Sight;
const span = (sight: Sight | null) => sight && [sight.steps[0]?.n, sight.steps.at(-1)?.n];

test("a long game's oldest steps are dropped, and the rest still take moves and undos", () => {
  const dropped = merge(long, view(7, 1500, "e")) as Sight;
  expect([span(long), span(dropped)]).toEqual([
    [1, 1500],
    [502, 1501],
  ]);
  expect(dropped.opening).toBe(long.steps[500]?.state);
  expect(span(merge(dropped, view(8, 1499, "x")))).toEqual([502, 1500]);
  expect(merge(dropped, view(8, 501, ""))).toBeNull();
});

test("a long game goes on from the steps that have states", () => {
  const { steps = [], ...burst } = view(7, 1500, "e".repeat(900));
  const brief = steps.map((step) => (step.n > 2200 ? step : { ...step, state: undefined }));
  expect(span(merge(long, { ...burst, steps: brief }))).toEqual([2202, 2400]);
});

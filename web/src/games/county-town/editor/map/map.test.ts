import { expect, test } from "vitest";
import { distance, towards } from "../../art/geometry";
import type { Edition } from "../draft";
import { rowLetters, sheetOf, wayBetween, withEdgeAt, withoutFaulty } from "./edits";
import { aligned } from "./placement";

const edition: Edition = {
  ...{ turns: 1, shells: 0, units: [], columns: [], table: [], entries: [], hills2: [], hills3: [], villages: [] },
  rows: Object.fromEntries(rowLetters.map((letter) => [letter, [1, 20]])),
  town: "G12",
  hills1: ["A1", "Z9", "A2"],
  roads: [["A1", "A2", "A4", "A5", "Z9", "A7"], ["B1"]],
};

test("a road runs straight, and through the town by its gates", () => {
  expect(wayBetween(sheetOf(edition), "A1", "E3")).toEqual([expect.any(String), "C2", expect.any(String), "E3"]);
  expect(wayBetween(sheetOf(edition), "E10", "TC")).toEqual(["F11", "TW", "TC"]);
});

test("a row is cut from its nearer end, down to nothing, and stretched again", () => {
  const narrow = withEdgeAt(withEdgeAt(edition, "A3"), "A19");
  expect(narrow.rows.A).toEqual([4, 18]);
  expect(withEdgeAt(narrow, "A20").rows.A).toEqual([4, 20]);
  const lone = withEdgeAt({ ...edition, rows: {} }, "C5");
  expect([lone.rows, withEdgeAt(lone, "C5").rows]).toEqual([{ C: [5, 5] }, {}]);
});

test("what faults point at is removed, and a road is only broken at a gap", () => {
  const faults = [
    { path: "hills1[1]", key: "fault.not_a_space" },
    { path: "roads[0][2]", key: "fault.road_gap_between" },
    { path: "roads[0][4]", key: "fault.not_a_space" },
  ];
  expect(withoutFaulty(edition, faults)).toMatchObject({
    hills1: ["A1", "A2"],
    roads: [
      ["A1", "A2"],
      ["A4", "A5"],
    ],
  });
});

test("aligning a photo brings the two points seen onto the two wanted", () => {
  const before = { x: 30, y: 40, width: 100, angle: 170, opacity: 70 };
  const onPhoto = (at: typeof before) =>
    [towards(at, at.angle + 10, at.width / 3), towards(at, at.angle + 200, at.width / 2)] as const;
  const wanted = [
    { x: 0, y: 0 },
    { x: 900, y: 600 },
  ] as const;
  const [first, second] = onPhoto(aligned(before, onPhoto(before), wanted));
  expect(distance(first, wanted[0]) + distance(second, wanted[1])).toBeCloseTo(0);
  expect(aligned(before, [wanted[0], wanted[0]], wanted)).toBe(before);
});

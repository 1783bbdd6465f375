import { expect, test } from "vitest";
import { distance, HEX, towards } from "../../art/geometry";
import type { Edition } from "../draft";
import { gridHex, gridHexes, rowLetters, sheetOf, wayBetween, withEdgeAt, withoutFaulty } from "./edits";
import { aligned, fitted } from "./placement";
import { type Spot, spotsCrossed } from "./stroke";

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
  const [first, second] = onPhoto(aligned(before, onPhoto(before), wanted) ?? before);
  expect(distance(first, wanted[0]) + distance(second, wanted[1])).toBeCloseTo(0);
});

test.each([0, 1, 60, 90_000])("two points %i apart do not align a photo", (gap) => {
  const seen = [
    { x: 0, y: 0 },
    { x: gap, y: 0 },
  ] as const;
  const wanted = [
    { x: 0, y: 0 },
    { x: 900, y: 600 },
  ] as const;
  expect(aligned({ x: 0, y: 0, width: 1000, angle: 0, opacity: 70 }, seen, wanted)).toBeUndefined();
});

test("a new photo fits the map whole, upright or wide", () => {
  const box = { x: 0, y: 0, width: 1000, height: 600 };
  expect([fitted(box, 2).width, fitted(box, 0.5).width]).toEqual([300, 1000]);
});

test("a road from any side enters the town by a gate, unless a space of the wall is chosen", () => {
  const sheet = sheetOf(edition);
  for (const id of ["E11", "F12", "G14", "H13", "I12", "G11"]) {
    expect(wayBetween(sheet, id, "TC").slice(-2).join(), id).toMatch(/^T[WE],TC$/);
    expect(wayBetween(sheet, "TC", id)[0], id).toMatch(/^T[WE]$/);
  }
  expect(wayBetween(sheet, "G10", "TSW")).toEqual(["G11", "TSW"]);
});

test("a stroke seen only at its two ends leaves no gap, whichever way it runs", () => {
  const from = gridHex("F10") as Spot;
  for (const to of gridHexes.filter((hex) => hex !== from)) {
    const stroke = [from, ...spotsCrossed(gridHexes, from, to, from)];
    const strides = stroke.slice(1).map((spot, index) => distance(spot, stroke[index] ?? spot));
    expect([stroke.at(-1), Math.round(Math.max(...strides))], to.id).toEqual([to, HEX]);
  }
});

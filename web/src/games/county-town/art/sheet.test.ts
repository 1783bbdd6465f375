import { describe, expect, test } from "vitest";
import { stepCursor } from "../board/navigation";
import edition from "../tutorial/edition.json";
import { borders } from "./contours";
import { type Box, contains, corners } from "./geometry";
import { laySheet, placesOf, routeOf, spaceAt } from "./sheet";

const sheet = laySheet(edition);
const linksOf = (town: string) => laySheet({ ...edition, town }).links.map(({ space, hex }) => `${space.id} ${hex.id}`);
const hexes = (...ids: string[]) => ids.flatMap((id) => sheet.spaces.get(id) ?? []);

describe("the sheet", () => {
  test("links the inset to the ring as published, and moves the links with the town", () => {
    expect(linksOf("G12")).toEqual(["TW F11", "TNW F12", "TNE G13", "TE H13", "TSE H12", "TSW G11"]);
    expect(linksOf("C5")).toEqual(["TW B4", "TNW B5", "TNE C6", "TE D6", "TSE D5", "TSW C4"]);
  });

  test("finds each space at every place where it is drawn, and none in the margin", () => {
    for (const id of sheet.spaces.keys()) {
      for (const place of placesOf(sheet, id)) expect(spaceAt(sheet, place)).toBe(id);
    }
    expect(placesOf(sheet, "F11")).toHaveLength(2);
    expect(spaceAt(sheet, sheet.box)).toBeUndefined();
  });

  test.each([false, true])("keeps its parts on the paper and apart, upright: %s", (upright) => {
    const { box, mapBox, insetBox, titleBox, townBox, hexes } = laySheet(edition, upright);
    const ends = ({ x, y, width, height }: Box) => [
      { x, y },
      { x: x + width, y: y + height },
    ];
    for (const end of [mapBox, insetBox, titleBox].flatMap(ends)) expect(contains(box, end)).toBe(true);
    for (const end of ends(townBox)) expect(contains(insetBox, end)).toBe(true);
    const covered = hexes.filter((hex) => corners(hex).some((at) => contains(insetBox, at) || contains(titleBox, at)));
    expect(covered).toEqual([]);
  });

  test("draws a route through the town as one hex on the map and in full in the inset", () => {
    const { map, inset } = routeOf(sheet, ["E10", "F11", "TW", "TC", "TE", "H13", "I14"]);
    expect(map.map((place) => spaceAt(sheet, place))).toEqual(["E10", "F11", "G12", "H13", "I14"]);
    expect(inset.map((run) => run.map((place) => spaceAt(sheet, place)))).toEqual([["F11", "TW", "TC", "TE", "H13"]]);
  });

  test("outlines a ring of hexes outside and inside, wherever it lies", () => {
    for (const town of ["B3", "C5", "G12", "K17"]) {
      const ring = laySheet({ ...edition, town }).links.map((link) => link.hex);
      expect(
        borders(ring)
          .map((loop) => loop.length)
          .sort(),
      ).toEqual([18, 6]);
    }
    expect(borders([...sheet.hexes, sheet.town])).toHaveLength(1);
    expect(borders(hexes("A1", "A3"))).toHaveLength(2);
  });

  test("lets the arrow keys reach every space", () => {
    const reached = new Set(["TC"]);
    for (const space of reached) {
      for (const key of ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"])
        reached.add(stepCursor(sheet, space, key) ?? space);
    }
    expect([...reached].sort()).toEqual([...sheet.spaces.keys()].sort());
  });
});

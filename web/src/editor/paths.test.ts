import { expect, test } from "vitest";
import { isWithin, valueAt, withValue } from "./paths";

test("a value is set, added and removed in a copy", () => {
  const draft = { units: [{ front: [1, 2] }, { front: [3, 4] }] };
  expect(withValue(draft, "units[0].front[1]", 9).units[0]).toEqual({ front: [1, 9] });
  expect(withValue(draft, "units[1].name.zh", "团").units[1]).toEqual({ front: [3, 4], name: { zh: "团" } });
  expect(withValue(draft, "units[0]", undefined).units).toEqual([{ front: [3, 4] }]);
  expect(Object.keys(withValue(draft, "units", undefined))).toEqual([]);
  expect(draft).toEqual({ units: [{ front: [1, 2] }, { front: [3, 4] }] });
});

test("an id that every object has a property for is an ordinary key", () => {
  expect(valueAt({ units: {} }, "units.constructor")).toBeUndefined();
  expect(JSON.stringify(withValue({}, "__proto__.at", "A1"))).toBe('{"__proto__":{"at":"A1"}}');
});

test("a path lies within another only at a boundary", () => {
  expect(["deal", "deal[1]", "deal.x", "dealt"].map((path) => isWithin(path, "deal"))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

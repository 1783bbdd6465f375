import { expect, test } from "vitest";
import { withValue } from "./paths";
import { hasTooManyFaults, withWhatWasUnread } from "./reading";
import { asWritten, notANumber, readable, unreadIn, withoutOverwritten, withUnread } from "./unread";

const draft = { turns: 6, hills: [], units: [{ front: [1, 2] }, { front: [0, 0] }] };
const fault = (kind: string, path: string, written?: unknown, args = {}) => ({
  key: `fault.file.${kind}`,
  text: "",
  line: 9,
  ...{ path, written, args },
});

test("a field's text moves with its item, and goes when the field is overwritten", () => {
  const typed = withUnread(draft, notANumber("units[1].front[0]", "1,000"));
  expect(readable(typed)).toEqual(draft);
  const moved = withoutOverwritten(withValue(typed, "units[0]", undefined));
  expect(asWritten(moved)).toEqual({ ...draft, units: [{ front: ["1,000", 0] }] });
  expect(unreadIn(withoutOverwritten(withValue(moved, "units[0].front", [3, 3])))).toEqual([]);
});

test.each([
  [fault("want_list", "units[1].front", "9-6"), ["9-6", ""]],
  [fault("want_length", "units[1].front", ["9"]), [9, ""]],
  [fault("want_length", "units[1].front", ["9", "6", "3"]), [9, "6, 3"]],
  [fault("want_number", "units[1].front[1]", "x"), [0, "x"]],
  [fault("missing_key", "units[1]", undefined, { key: "front" }), ["", ""]],
  [fault("unknown_key", "units[1]", ["9", "6"], { key: "frnt", nearest: "front" }), ["", ""]],
])("figures that cannot be read never become zeros: %j", (found, front) => {
  expect(asWritten(withWhatWasUnread(draft, [found]))).toMatchObject({ units: [{}, { front }] });
});

test("values that have no field are written again as they were", () => {
  const faults = [
    fault("unknown_key", "", ["A5"], { key: "hill.3", nearest: "hills" }),
    fault("want_list", "hills", "A1 A2"),
    fault("repeated_key", "turns", "8", { key: "turns" }),
    fault("want_keys", "units[1]", "tank"),
  ];
  expect(asWritten(withWhatWasUnread(draft, faults))).toEqual({
    ...{ turns: 6, "turns (9)": "8", "hill.3": ["A5"], hills: "A1 A2" },
    units: [{ front: [1, 2] }, "tank"],
  });
});

test("a list of faults that may have been cut short is not trusted", () => {
  const faults = Array(100).fill(fault("want_number", "turns", "x"));
  expect([hasTooManyFaults(faults), hasTooManyFaults(faults.slice(1))]).toEqual([true, false]);
});

import { expect, test } from "vitest";
import { optionsOf, type Plan, setupOf, withCompany, withPlayers, withRule } from "./plan";

const plan: Plan = {
  edition: "basic",
  occupants: ["here", "link", "bot:hard"],
  options: { odd: undefined },
  pace: "live",
  turnLimit: 60,
  listed: true,
};

test("new seats are like the last ones, and I keep a seat when there are fewer", () => {
  expect(withPlayers(["here", "bot:hard"], 3, "bot:novice")).toEqual(["here", "bot:hard", "bot:hard"]);
  expect(withPlayers(["here", "link"], 3, "bot:novice")).toEqual(["here", "link", "link"]);
  expect(withPlayers(["bot:easy", "bot:easy", "here"], 2, "bot:novice")).toEqual(["here", "bot:easy"]);
});

test("changing company keeps my side", () => {
  expect(withCompany(["bot:easy", "here"], "link", "bot:novice")).toEqual(["link", "here"]);
  expect(withCompany(["link", "here"], "bots", "bot:novice")).toEqual(["bot:novice", "here"]);
});

test("options are written into the edition, built-in or custom", () => {
  const seats = ["human", "human", "bot:hard"];
  expect(setupOf("g", plan, null)).toEqual({
    game: "g",
    seats,
    pace: "live",
    turn_limit: 60,
    listed: true,
    edition: "basic",
  });
  const odd = { ...plan, options: { odd: true } };
  expect(setupOf("g", odd, null).edition).toEqual({ extends: "basic", odd: true });
  expect(setupOf("g", odd, { game: "g", edition: { size: 3 } }).edition).toEqual({ size: 3, odd: true });
});

test("only a house rule that differs from the edition's is sent, whether on or off", () => {
  const off = withRule({}, "odd", false, true);
  expect(setupOf("g", { ...plan, options: off }, null).edition).toEqual({ extends: "basic", odd: false });
  const restored = { ...plan, options: withRule(off, "odd", true, true) };
  expect(setupOf("g", restored, null).edition).toBe("basic");
  const edition = { size: 3, odd: true };
  expect(setupOf("g", restored, { game: "g", edition }).edition).toEqual(edition);
  expect(optionsOf([{ key: "odd", label: "", choices: [], houseRule: true }], edition)).toStrictEqual({});
});

test("terms that the form no longer shows are not sent", () => {
  expect(setupOf("g", { ...plan, occupants: ["here", "here"] }, null)).toEqual({
    game: "g",
    seats: ["human", "human"],
    edition: "basic",
  });
});

test("a custom edition's own option is shown, and can be turned off", () => {
  const edition = { size: 3, odd: true };
  const odd = { key: "odd", label: "", choices: [{}, { value: true }] };
  expect(optionsOf([odd], edition)).toEqual({ odd: true });
  expect(JSON.stringify(setupOf("g", plan, { game: "g", edition }).edition)).toBe('{"size":3}');
});

import { expect, test } from "vitest";
import type { Step } from "../../../shell/game";
import type { Names, NuclearWar } from "../shapes";
import words from "./locales/en.json";
import { occasions, story, tempers } from "./occasions";

const step = (...events: [kind: string, data: object][]) =>
  ({ events: events.map(([kind, data]) => ({ kind, data })) }) as Step<NuclearWar>;
const names = { seatName: (seat: string) => seat.toUpperCase() } as Names;
const roll = (amount: number): [string, object] => ["roll", { seat: "p1", other: "p2", amount }];
const [first, second] = [{ seat: "p1" }, { seat: "p2" }];

test.each([
  ["a dud", step(roll(0)), ["p2 missed"], undefined],
  ["a light hit", step(roll(5), ["loss", second]), ["p2 hit"], undefined],
  ["a heavy hit", step(roll(25), ["loss", second]), ["p2 hit"], "roll"],
  ["a theft", step(["loss", second], ["gain", first]), ["p2 robbed"], undefined],
  ["the last death", step(roll(25), ["death", second], ["win", first]), ["p1 won", "p2 died"], "death"],
  ["peace", step(["peace", {}]), [], "peace"],
  ["hidden moves", step(["draw", { ...first, card: "w100" }], ["place", first], ["pass", second]), [], undefined],
])("%s", (_, made, answers, news) => {
  expect(occasions(made).map(({ seat, kind }) => `${seat} ${kind}`)).toEqual(answers);
  expect(story(made, names)?.kind).toBe(news);
});

test("every temper has a name and every answer, and each story has headlines that the server takes", () => {
  const kinds = ["name", "hit", "missed", "robbed", "intercepted", "died", "won", "hostile", "friendly"];
  const keys = tempers.flatMap((temper) => kinds.map((kind) => `bot.${temper}.${kind}.0`));
  const stories = ["death", "roll", "peace"];
  expect([...keys, ...stories.map((kind) => `headline.${kind}.2`)].filter((key) => !(key in words))).toEqual([]);
  expect(stories.filter((kind) => `headline.${kind}.8` in words)).toEqual([]);
});

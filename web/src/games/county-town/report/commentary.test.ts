import { expect, test } from "vitest";
import type { GameEvent, Layout, Result, State } from "../../../api/games/county-town";
import type { GameStep } from "../types";
import { turnsOf } from "./chronicle";
import { type Chance, tellTurns, turningPoints } from "./commentary";
import { groundOf } from "./ground";
import { type Battle, course, lessons, outcome } from "./overview";

// A road that runs west from the town: TC, TW, the ring's F11, then F10 to F6.
const layout = {
  turns: 3,
  town: { id: "G12", x: 0, y: 0 },
  links: [["TW", "F11"]],
  spaces: [
    ...["TC", "TW"].map((id) => ({ id, inset: true })),
    ...[11, 10, 9, 8, 7, 6].map((column) => ({ id: `F${column}`, x: column - 12, y: 0, ring: column === 11 })),
  ],
  units: [
    ...["bn", "gun"].map((id) => ({ id, side: "china", group: "besieger", artillery: id === "gun" })),
    ...["raiders", "police"].map((id) => ({ id, side: "japan", group: "garrison", raiders: id === "raiders" })),
    { id: "regiment", side: "china", group: "regular" },
    { id: "relief", side: "japan", group: "relief" },
  ].map((unit) => ({ ...unit, front: [2, 4] })),
} as unknown as Layout;
const phases = ["china-move", "china-combat", "japan-move", "japan-combat"] as const;

/** Writes down a game's steps. Each may set China's chance from then on. */
class Script {
  readonly steps: GameStep[] = [];
  readonly chances = [0.5];
  readonly opening: State;
  private state: State;

  constructor(units: Record<string, string> = { bn: "F11", gun: "F11", police: "TW", raiders: "TC", relief: "F6" }) {
    this.opening = this.state = this.withGoals({
      turn: 1,
      phase: "china-move",
      shells: 0,
      fight: null,
      units,
    } as State);
  }

  private withGoals(state: State): State {
    const holders = ["raiders", "police", "relief"].filter((id) => state.units[id]?.startsWith("T")).length;
    return { ...state, goals: { holders, town_clear: holders === 0, raiders_eliminated: !state.units.raiders } };
  }

  private step(events: object[], change: object, chance = this.chances.at(-1) ?? 0) {
    this.state = this.withGoals({ ...this.state, ...change });
    this.steps.push({ n: this.steps.length + 1, by: "", events: events as GameEvent[], state: this.state });
    this.chances.push(chance);
    return this;
  }

  move(unit: string, to: string, chance?: number, kind = "move") {
    const { units } = this.state;
    return this.step(
      [{ kind, data: { unit, path: [units[unit], to] } }],
      { units: { ...units, [unit]: to }, fight: null },
      chance,
    );
  }

  /** An attack whose defenders are lost, if it has the result DE or they are trapped. */
  attack(unit: string, space: string, result: Result, more: { chance?: number; trapped?: true; advance?: true } = {}) {
    const all = Object.entries(this.state.units);
    const defenders = all.filter(([, at]) => at === space).map(([id]) => id);
    const lost = result === "DE" || more.trapped ? defenders : [];
    const fates = lost.flatMap((unit) =>
      [...(more.trapped ? ["trapped"] : []), "eliminated"].map((kind) => ({ kind, data: { unit } })),
    );
    this.step([{ kind: "attack" }, { kind: "fight", data: { attackers: [unit], defenders } }], { fight: {} });
    const units = Object.fromEntries(all.filter(([id]) => !lost.includes(id)));
    const roll = { kind: "roll", data: { space, result, column: 2, die: 3 } };
    this.step([roll, ...fates], { units, fight: more.advance ? {} : null }, more.chance);
    return more.advance ? this.move(unit, space, undefined, "advance") : this;
  }

  end(times = 1): this {
    const next = phases.indexOf(this.state.phase as "china-move") + 1;
    this.step([], { phase: phases[next % 4], turn: this.state.turn + Number(next === 4) });
    return times > 1 ? this.end(times - 1) : this;
  }

  battle(winner: "china" | "japan" = "japan", ending?: State["ending"], goal?: Layout["goal"]): Battle {
    const chance: Chance = (side, move) =>
      side === "china" ? (this.chances[move] ?? 0) : 1 - (this.chances[move] ?? 0);
    const turns = turnsOf({ opening: this.opening, steps: this.steps, chance: chance as never });
    return {
      ground: groundOf({ ...layout, goal }),
      turns,
      chance,
      start: this.opening,
      end: { ...this.state, ending },
      winner,
    };
  }

  told() {
    const { ground, turns, chance } = this.battle();
    return tellTurns(ground, turns, chance).map(({ heading, remarks, closing }) => ({
      heading,
      keys: [...remarks, ...closing].map(({ key }) => key),
    }));
  }
}

test("a turn is told in order and named for what mattered most", () => {
  const script = new Script().end().attack("bn", "TW", "DE", { advance: true }).end().move("relief", "F9").end(2);
  expect(script.told()).toEqual([{ heading: "breach_kill", keys: ["breach_kill", "relief_advance", "holders"] }]);
});

test("only the first way into the town is a breach, and the raiders' end outranks it", () => {
  const script = new Script().end().attack("bn", "TW", "DE", { advance: true });
  const [turn] = script.attack("gun", "TC", "DR", { trapped: true, advance: true }).end(3).told();
  expect(turn?.heading).toBe("target_trapped");
  expect(turn?.keys.slice(0, 3)).toEqual(["breach_kill", "target_trapped", "town_clear"]);
});

test("attacks that come to nothing are told once, and the die only when it mattered", () => {
  const fruitless = (chance: number) =>
    new Script().end().attack("bn", "TW", "NE").attack("gun", "TW", "NE", { chance }).told();
  expect(fruitless(0.48)[0]?.keys).toEqual(["stalled"]);
  expect(fruitless(0.3)[0]?.keys).toEqual(["stalled", "unlucky", "fell"]);
});

test("the relief is followed from the road into the town", () => {
  const script = new Script({ bn: "F6", raiders: "TC", relief: "F8" });
  for (const space of ["F7", "F11", "TW"]) script.end(2).move("relief", space).end(2);
  expect(script.told().map(({ heading }) => heading)).toEqual(["relief_held", "relief_at_walls", "relief_enters"]);
});

test("a regiment joins the assault only while the town is held, and a heading is not used twice", () => {
  const arrives = (units: Record<string, string>) =>
    new Script({ regiment: "F10", ...units }).move("regiment", "F11").end(4).told()[0]?.heading;
  expect([arrives({ police: "TC" }), arrives({})]).toEqual(["regulars_join", "regulars_hold"]);

  const script = new Script({ bn: "F11", police: "TW", raiders: "TC" });
  for (const _ of [1, 2]) script.end().attack("bn", "TW", "NE").end(3);
  expect(script.told().map(({ heading }) => heading)).toEqual(["stalled", "again"]);
});

test("a turning point blames the die or the move, whichever did it", () => {
  const script = new Script().move("gun", "F10", 0.3).move("bn", "F11", 0.29).end();
  const { turns, chance } = script.attack("bn", "TW", "DE", { chance: 0.6 }).end().move("relief", "F9", 0.57).battle();
  expect(turningPoints(turns, chance).map(({ remark }) => remark)).toMatchObject([
    { key: "point.bad_move", side: "china", units: ["gun"], space: "F10", was: 0.5, now: 0.29 },
    { key: "point.good_die", side: "china", space: "TW", now: 0.6 },
  ]);
});

test("the title tells a siege that never got in from one that was relieved, and from a scenario", () => {
  const ending = "town_held_and_raiders_alive";
  expect(outcome(new Script().end(4).battle("japan", ending)).key).toBe("walls_held");
  const inside = () => new Script().end().attack("bn", "TW", "DE", { advance: true }).end();
  expect(outcome(inside().battle("japan", ending)).key).toBe("held");
  expect(outcome(inside().move("relief", "TC").battle("japan", ending)).key).toBe("relieved");
  const goal = { take: ["TW"], clear: [], eliminate: [] };
  expect(outcome(inside().battle("china", "goal_met", goal)).key).toBe("goal_met");
});

test("a win from behind is a comeback, and its luck is owned up to", () => {
  const script = new Script().move("gun", "F10", 0.1).end().attack("bn", "TW", "DE", { chance: 0.9 }).end(3);
  expect(course(script.battle("china"))).toEqual({ key: "course.comeback", side: "china", turn: 1, now: 0.1 });
  expect(lessons(script.battle("china")).map(({ key }) => key)).toEqual(["lesson.screened", "lesson.dice_helped"]);
});

import { expect, test } from "vitest";
import type { PlannedShot } from "../../../api/games/nuclear-war";
import type { Step } from "../../../shell/game";
import type { NuclearWar } from "../shapes";
import { fitted, moveOf, type Options, type Salvo, unfired, withFirst } from "./salvo";

function pairing(move: string) {
  const [, carrier = "", warhead = ""] = move.split(" ");
  return { move, carrier, warhead, least: 0, most: 0, mean: 0, targets: null };
}

function options(plan: string[], others: Record<string, PlannedShot[]> = {}): Options {
  const shots = Object.entries(others).map(([move, followed_by]) => ({ ...pairing(move), followed_by }));
  const arsenal = { plan: plan.map(pairing), shots: [...shots, ...plan.map(pairing)], mean: 0, spare: [] };
  return { arsenal, targets: ["p2", "p3", "p4"], suggested: "p2" };
}

const [small, great] = ["fire atlas w20", "fire saturn w50"];
const confirmed: Salvo = {
  at: 5,
  shots: [
    { ...pairing(small), target: "p3" },
    { ...pairing(great), target: "p4" },
  ],
  shelved: [],
  status: "confirmed",
};

function attack(move: string, other: string): Step<NuclearWar>[] {
  const { carrier, warhead } = pairing(move);
  return [{ n: 6, events: [{ kind: "attack", data: { seat: "p1", other, carrier, warhead } }] } as Step<NuclearWar>];
}

const summary = ({ status, shots }: Salvo) => [status, ...shots.map(moveOf)];

test.each([
  ["its own first shot", attack(small, "p3"), [great], ["confirmed", `${great} p4`]],
  ["that shot at another country", attack(small, "p2"), [great], ["editing", `${great} p4`]],
  ["a later shot", attack(great, "p4"), [small], ["editing", `${small} p3`]],
  ["a move that has not yet arrived", [], [small, great], ["editing", `${small} p3`, `${great} p4`]],
])("a confirmed salvo after %s", (_, history, plan, expected) => {
  expect(summary(fitted(unfired(confirmed, "p1", 6, history), options(plan)))).toEqual(expected);
});

test("a page that is behind the salvo fires none of it", () => {
  expect(fitted(unfired(confirmed, "p1", 2, []), options([small, great])).status).toBe("editing");
});

test("a shot that another first shot pushes out comes back with its target", () => {
  const both = options([small, great], { "fire saturn w20": [], [small]: [pairing(great)] });
  const wasteful = withFirst(confirmed, "fire saturn w20", both);
  expect(summary(wasteful)).toEqual(["editing", "fire saturn w20 p3"]);
  expect(summary(withFirst(wasteful, small, both))).toEqual(["editing", `${small} p3`, `${great} p4`]);
});

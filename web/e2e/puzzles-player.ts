// Plays County Town's puzzles on the board, in any language.
import type { Page } from "@playwright/test";
import type { Layout } from "../src/api/games/county-town";
import { action, type Hand } from "./county-town-hands";
import { addressOf, expect, type Schemas } from "./harness";

export const panelOf = (page: Page) => page.locator(".puzzle-panel");

/** Asks the server about some moves in the puzzle that is open. */
export async function gradeOf(page: Page, moves: string[] = []): Promise<Schemas["PuzzleAttempt"]> {
  const id = addressOf(page).pathname.split("/").at(-1);
  return (await page.request.post(`/api/games/county-town/puzzles/${id}/grade`, { data: { moves } })).json();
}

async function nameOf(page: Page, unit: string): Promise<string> {
  const { units } = (await gradeOf(page)).replay.layout as Layout;
  const language = (await page.locator("html").getAttribute("lang"))?.slice(0, 2) as "en" | "zh" | "ja";
  return units.find(({ id }) => id === unit)?.name?.[language] ?? unit;
}

/** Sets up a choice, such as a whole attack, and returns the button that sends it. */
export async function prepareChoice(page: Page, hand: Hand, moves: string[]) {
  const [verb = "", first = ""] = moves[0]?.split(" ") ?? [];
  if (verb === "advance" || verb === "disrupt") {
    return page.locator(`[data-action="${verb}"]`, { hasText: await nameOf(page, first) });
  }
  if (verb !== "attack") return action(page, verb);

  await hand.choose(first);
  await action(page, "fight").waitFor();
  const party = await Promise.all(moves.slice(0, -1).map((move) => nameOf(page, move.split(" ").at(-1) ?? "")));
  // A unit of the other faction brings its own party, so the wanted ones go in before the rest come out.
  for (const wanted of [true, false]) {
    for (const chip of await page.locator("button.ct-chip").all()) {
      const label = (await chip.getAttribute("aria-label")) ?? "";
      const pressed = (await chip.getAttribute("aria-pressed")) === "true";
      if (party.some((name) => label.startsWith(name)) === wanted && pressed !== wanted) await hand.press(chip);
    }
  }
  return action(page, "fight");
}

export async function makeChoice(page: Page, hand: Hand, moves: string[]) {
  await hand.press(await prepareChoice(page, hand, moves));
}

/** Solves the open puzzle on the board, going on from the right moves that have been `made`. */
export async function solvePuzzle(page: Page, hand: Hand, made: string[] = []) {
  await panelOf(page).waitFor();
  const moves = [...made];
  for (;;) {
    const { grade, replay } = await gradeOf(page, moves);
    await expect(page.locator(".stage")).toHaveAttribute("data-moves", String(replay.view.moves));
    await expect(page.locator(".stage")).toHaveAttribute("data-status", grade.solved ? "over" : "turn");
    if (!grade.answer) return expect(panelOf(page)).toHaveAttribute("data-kind", "solved");
    await makeChoice(page, hand, grade.answer.moves);
    moves.push(...grade.answer.moves);
  }
}

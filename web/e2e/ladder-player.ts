// A newcomer on the ladder, who acts only through the page.
import type { Page } from "@playwright/test";
import type { State } from "../src/api/games/county-town";
import { action, type Hand } from "./county-town-hands";
import { expect, movesShown, nextDecision, type Schemas, type Server } from "./harness";
import { button } from "./harness/tables";

/** The home page's one next step. */
export const nextStep = (page: Page) => page.locator(".next-step:not([aria-busy=true])");

/** The id of the table on show. */
export async function tableShown(page: Page): Promise<string> {
  await page.waitForURL(/\/t\/[^/]+$/);
  return page.url().split("/").at(-1) ?? "";
}

/** The token of this browser's one seat at a table. */
export const tokenAt = (page: Page, table: string): Promise<string> =>
  page.evaluate((table) => {
    const { seats } = JSON.parse(localStorage["sandtable.tables"])[table];
    return Object.values<{ token: string }>(seats)[0]?.token ?? "";
  }, table);

/** From the home page, by way of the list, starts the scenario or full game of that title. */
export async function startStep(page: Page, hand: Hand, title: string): Promise<string> {
  await hand.press(page.getByRole("article", { name: /County Town/ }).getByRole("link", { name: "Learn to play" }));
  await hand.press(page.getByRole("link", { name: title }));
  await hand.press(button(page, "Start"));
  await nextDecision(page);
  return tableShown(page);
}

/** Taps spaces such as "TW" and buttons such as "fight", agrees if asked, and waits for the next decision. */
export async function decide(page: Page, hand: Hand, taps: string) {
  const before = await movesShown(page);
  for (const word of taps.split(" ")) {
    await (/^[A-Z]/.test(word) ? hand.choose(word) : hand.press(action(page, word)));
  }
  const question = page.locator("dialog:not(.wide) .button.primary");
  await expect.poll(async () => (await question.isVisible()) || (await movesShown(page)) > before).toBe(true);
  if (await question.isVisible()) await hand.press(question);
  return nextDecision(page, before);
}

/** Plays the first scenario as its briefing advises, until its end is shown. */
export async function stormTheGate(page: Page, hand: Hand, server: Server) {
  const table = await tableShown(page);
  const token = await tokenAt(page, table);
  for (const march of ["F12 TNW", "G11 TSW", "F12 TNW"]) await decide(page, hand, march);
  for (;;) {
    const view = await server.call<Schemas["View"]>(`/api/tables/${table}`, undefined, token);
    const legal = view.legal ?? [];
    const forced = legal.length === 1 && legal[0] !== "end";
    const ours = view.over || (legal.length > 0 && !forced);
    if ((await nextDecision(page, ours ? view.moves - 1 : view.moves)) === "over") return;
    if (!ours) continue;
    const { step, fight } = view.state as State;
    const taps: Partial<Record<State["step"], string>> = {
      move: "end_move",
      attack: legal.some((move) => move.startsWith("attack TW")) ? "TW fight" : "end_turn",
      shell: "shell",
      advance: fight?.space === "TW" ? "advance" : "stay",
      retreat: legal[0]?.split(" ")[2],
    };
    await decide(page, hand, taps[step] ?? "disrupt");
  }
}

/** Gives up the game on show. */
export async function resign(page: Page, hand: Hand) {
  await hand.press(button(page, "Menu"));
  await hand.press(button(page, "Resign"));
  await hand.press(page.getByRole("dialog").filter({ hasText: "?" }).getByRole("button", { name: "Resign" }));
  await nextDecision(page);
}

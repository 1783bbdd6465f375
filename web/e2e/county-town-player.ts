// A simple player who knows the rules only from what the server offers, and acts only through the page.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Help, State } from "../src/api/games/county-town";
import { action, type Hand } from "./county-town-hands";
import { expect, nextDecision, type Seated } from "./harness";

/** The tutorial's edition, which stays as it is when the built-in one is retuned. */
export const edition = JSON.parse(
  readFileSync(new URL("../src/games/county-town/tutorial/edition.json", import.meta.url), "utf8"),
);

interface View {
  moves: number;
  legal: string[];
  over: boolean;
  winners: string[];
  state: State;
  help: Help;
}

export const viewOf = async (table: Seated) => (await table.view()) as unknown as View;

export class Player {
  /** How many of each kind of decision the page has carried out. */
  readonly made: Record<string, number> = {};
  private lastMoved = 0;

  constructor(
    private readonly page: Page,
    private readonly table: Seated,
    private readonly hand: Hand,
    private readonly touch = false,
  ) {}

  /** Plays until the game is over or the given turn has begun. */
  async playUntil(turn = Number.POSITIVE_INFINITY) {
    for (;;) {
      const view = await this.settledView();
      if (view.over || view.state.turn >= turn) return view;
      const count = await this.decide(view);
      this.made[view.state.step] = (this.made[view.state.step] ?? 0) + 1;
      await nextDecision(this.page, view.moves + count - 1);
    }
  }

  /** The view, once it asks for a real choice and the page shows it. */
  private async settledView(): Promise<View> {
    for (;;) {
      const view = await viewOf(this.table);
      const forced = view.legal.length === 1 && !["end", "fight"].includes(view.legal[0] ?? "");
      const ours = view.over || (view.legal.length > 0 && !forced);
      await nextDecision(this.page, ours ? view.moves - 1 : view.moves);
      if (!ours) continue;
      if (!view.over) await expect(this.page.locator(".ct-dock")).toHaveAttribute("data-step", view.state.step);
      return view;
    }
  }

  /** Makes one decision, and returns how many moves that sends. */
  private async decide(view: View): Promise<number> {
    const { state, help, legal } = view;
    const asksAbout = (move = "") => this.touch && Boolean(help.final?.includes(move));
    switch (state.step) {
      case "place":
        await this.press("deploy");
        return state.ready.length;
      case "move":
        await this.move(view);
        return 1;
      case "attack": {
        const [odds] = (help.attacks ?? []).toSorted((a, b) => b.attack - a.attack);
        if (!odds || state.attacked.length > 0) {
          await this.press("end_turn", Boolean(odds));
          return 1;
        }
        await this.hand.choose(odds.space);
        await expect(this.page.locator(".ct-total")).toHaveText(new RegExp(`^[+−]?${Math.abs(odds.difference)}$`));
        await this.press("fight");
        this.made.fight = (this.made.fight ?? 0) + 1;
        return odds.attackers.length + 1;
      }
      case "retreat": {
        const retreat = legal.find((move) => move.startsWith("retreat"));
        const [, , space] = retreat?.split(" ") ?? [];
        // Where another unit has still to retreat from, the board asks which is meant.
        const shared = state.fight?.pending.some((unit) => state.units[unit] === space);
        if (space) await this.hand.choose(space);
        if (!space || shared) await this.press(space ? "stack" : "disrupt", asksAbout(retreat ?? legal[0]));
        else await this.agree(asksAbout(retreat));
        return 1;
      }
      case "advance":
        await this.press("advance");
        return 1;
      default:
        await this.press(state.step === "hit" ? "disrupt" : "shell", asksAbout(legal[0]));
        return 1;
    }
  }

  /** Moves one unit a turn, into an enemy's zone if it can, and checks that it arrives. */
  private async move({ state, help, moves }: View) {
    const taken = Object.values(state.units);
    const ids: string[] = edition.units.map(({ id }: { id: string }) => id);
    const uppermost = (space?: string) => ids.find((id) => state.units[id] === space);
    const zone = help.zones[state.phase === "china-move" ? "japan" : "china"];
    const options = Object.entries(help.reach ?? {})
      .filter(([unit]) => unit === uppermost(state.units[unit]))
      .filter(([unit]) => !edition.units[ids.indexOf(unit)].group.match(/besieger|garrison/))
      .flatMap(([unit, { cost }]) => Object.keys(cost).map((space) => ({ unit, space })))
      .filter(({ space }) => !taken.includes(space));
    const choice = options.find(({ space }) => zone.includes(space)) ?? options[0];
    if (!choice || this.lastMoved === state.turn) return this.press("end_move");
    this.lastMoved = state.turn;
    await this.hand.choose(state.units[choice.unit] ?? "");
    await this.hand.choose(choice.space);
    await nextDecision(this.page, moves);
    expect((await viewOf(this.table)).state.units[choice.unit]).toBe(choice.space);
    this.made.march = (this.made.march ?? 0) + 1;
  }

  private async press(name: string, asks = false) {
    await this.hand.press(action(this.page, name));
    await this.agree(asks);
  }

  private async agree(asked: boolean) {
    if (asked) await this.hand.press(this.page.locator("dialog .button.primary"));
  }
}

import { useMemo, useState } from "preact/hooks";
import { t } from "../../../shell/i18n";
import { coarsePointer } from "../../../shell/settings";
import { moveLabel, readMove } from "../log";
import { describeUnit, findUnit, spaceName, unitName } from "../names";
import type { Props } from "../types";
import {
  actors,
  attackersOf,
  draftOf,
  inHand,
  litSpaces,
  offered,
  openingSelection,
  partiesAgainst,
  type Selection,
  type Situation,
  situationOf,
  unitsIn,
} from "./selection";

/** The moves that the die or the other side answers at once, so that they cannot be taken back. */
const FINAL = ["shell", "hold", "disrupt", "retreat"];

/** Turns the player's taps and keys into a selection, and in the end into moves. */
export class Choices {
  readonly lit: Map<string, number | undefined>;
  private readonly props: Props;

  constructor(
    readonly now: Situation,
    private readonly set: (selection: Selection) => void,
  ) {
    this.props = now.props;
    this.lit = litSpaces(now);
  }

  /** Answers a tap on a space, or on one counter of its fanned stack. */
  choose(space: string, counter?: string) {
    const { now } = this;
    const held = inHand(now);
    if (now.step === "attack") return this.aimAt(space, counter);
    if (now.step === "join" || now.step === "hit" || now.step === "advance") return this.answer(space, counter);
    if (space === now.space) return counter && String(now.units) !== counter ? this.pick([counter]) : this.cycle(space);
    if (held.length === 0) return this.look(space);

    const friend = this.actorsIn(space)[0];
    if (this.lit.has(space)) {
      const unsure = friend && now.step === "move" && now.doubt !== space && !this.isHinted(space);
      return unsure ? this.doubt(space) : this.go(space);
    }
    if (friend || (now.step === "move" && this.holdsEnemy(space))) return this.look(space);
    void this.explain(held, space);
  }

  /** Takes units in hand, or looks at them. */
  pick(units: string[]) {
    this.set({ draft: this.now.draft, units, space: this.now.positions[units[0] ?? ""] });
    const { layout, view } = this.props;
    this.props.announce(units.map((unit) => describeUnit(layout, view.state, unit)).join(t("comma")));
  }

  look(space: string) {
    const unit = this.actorsIn(space)[0] ?? unitsIn(this.now, space)[0];
    if (unit) this.pick([unit]);
    else this.set({ draft: this.now.draft, units: [], space });
  }

  clear() {
    this.set({ draft: this.now.draft, units: [] });
  }

  /** Goes on to the next unit that can act, or the next target, and returns its space. */
  next(): string | undefined {
    const { now } = this;
    const after = (list: string[], item = "") => list[(list.indexOf(item) + 1) % list.length];
    if (now.step === "attack") {
      const target = after([...this.lit.keys()], now.attack?.space);
      if (target) this.aimAt(target);
      return target;
    }
    const unit = after(actors(now), now.units[0]);
    if (unit) this.pick([unit]);
    return now.positions[unit ?? ""];
  }

  /** Sends the units in hand to a lit space. */
  go(space: string) {
    const held = inHand(this.now);
    if (this.now.step === "place") this.redraft(held[0] ?? "", space);
    else void this.send(...held.map((unit) => `${this.now.step} ${unit} ${space}`));
  }

  /** Adds a unit to the attack being weighed or takes it out. One from the other faction brings its own party. */
  toggle(unit: string) {
    const { attack, draft } = this.now;
    const party =
      attack &&
      partiesAgainst(this.props, attack.space)
        .map(attackersOf)
        .find((ids) => ids.includes(unit));
    if (!attack || !party) return;
    const sameParty = party.includes(attack.attackers[0] ?? "");
    const attackers = sameParty ? party.filter((id) => attack.attackers.includes(id) !== (id === unit)) : party;
    if (attackers.length > 0) this.set({ draft, units: [], attack: { ...attack, attackers } });
  }

  fight() {
    const { attack } = this.now;
    const declared = attack?.attackers.map((unit, i) => (i === 0 ? `attack ${attack.space} ${unit}` : `join ${unit}`));
    void this.props.play(...(declared ?? []), "fight");
  }

  suggest() {
    this.set({ units: [], draft: draftOf(this.props.view.help?.suggested ?? []) });
  }

  deploy() {
    void this.props.play(...Object.entries(this.now.draft).map(([unit, space]) => `place ${unit} ${space}`));
  }

  /** Ending the combat phase hands the turn over, which cannot be undone. */
  async end() {
    const count = this.now.step === "attack" ? this.lit.size : 0;
    const ask = count > 0 || (this.now.step === "attack" && coarsePointer.peek());
    const question = count > 0 ? t("ask.end_targets", { count }) : t("ask.end");
    if (!ask || (await this.props.confirm(question, t("action.end_turn")))) await this.props.play("end");
  }

  async send(...moves: string[]) {
    const [move = ""] = moves;
    const ask = coarsePointer.peek() && FINAL.includes(readMove(move).verb);
    const question = t("ask.final", { move: moveLabel(move, this.props) });
    if (!ask || (await this.props.confirm(question, t("action.confirm")))) await this.props.play(...moves);
  }

  private actorsIn(space: string): string[] {
    const able = actors(this.now);
    return unitsIn(this.now, space).filter((unit) => able.includes(unit));
  }

  private holdsEnemy(space: string): boolean {
    return unitsIn(this.now, space).some((unit) => findUnit(this.props.layout, unit)?.side !== this.props.seat);
  }

  private isHinted(space: string): boolean {
    return this.props.hint.includes(`move ${this.now.units[0]} ${space}`);
  }

  private doubt(space: string) {
    this.set({ draft: this.now.draft, units: this.now.units, space: this.now.space, doubt: space });
    this.props.announce(t("tip.doubt", { space: spaceName(this.props.layout, space) }));
  }

  /** Goes through a stack's counters one by one, then takes both, then lets go. */
  private cycle(space: string) {
    const stack = unitsIn(this.now, space);
    const turns = stack.map((unit) => [unit]);
    if (this.now.step === "move" && this.props.view.help?.stacks?.[space]?.length) turns.push(stack);
    const next = turns[turns.findIndex((units) => String(units) === String(this.now.units)) + 1];
    if (next) this.pick(next);
    else this.clear();
  }

  /** Asks the engine why the units cannot go to a space. */
  private async explain(units: string[], space: string) {
    for (const unit of units) {
      if (await this.props.why(`${this.now.step} ${unit} ${space}`)) return;
    }
    // Each could go there alone, so there is room for only one.
    this.pick(units.slice(0, 1));
  }

  /** Moves a unit within the draft. In a full space, it changes places with one that is there. */
  private redraft(unit: string, space: string) {
    const draft = { ...this.now.draft };
    const there = Object.keys(draft).filter((other) => draft[other] === space);
    const displaced = there.length >= (this.props.view.help?.room?.[space] ?? 0) && there.at(-1);
    if (displaced) draft[displaced] = draft[unit] ?? space;
    draft[unit] = space;
    this.set({ draft, units: [] });
    const { layout } = this.props;
    this.props.announce(t("event.place", { unit: unitName(layout, unit), space: spaceName(layout, space) }));
  }

  private aimAt(space: string, counter?: string): void {
    const { attack, draft } = this.now;
    const [party] = partiesAgainst(this.props, space);
    if (party) {
      if (attack?.space !== space) this.set({ draft, units: [], attack: { space, attackers: attackersOf(party) } });
      return;
    }
    const here = counter ? [counter] : unitsIn(this.now, space);
    const choices = offered(this.props, "attack").filter((move) => here.includes(move.unit));
    const joiner = choices.find((move) => move.space === attack?.space);
    const own = this.now.units.find((unit) => findUnit(this.props.layout, unit)?.side === this.props.seat);
    if (joiner) this.toggle(joiner.unit);
    else if (choices[0]) this.aimAt(choices[0].space);
    else if (own && this.holdsEnemy(space)) void this.props.why(`attack ${space} ${own}`);
    else if (space === this.now.space) this.cycle(space);
    else this.look(space);
  }

  /** Takes a tap on a unit, or on the space to advance into, as the answer to the engine's question. */
  private answer(space: string, counter?: string) {
    const able = this.lit.has(space) ? actors(this.now).slice(0, 1) : this.actorsIn(space);
    const unit = able.length === 1 ? able[0] : able.find((id) => id === counter);
    if (unit) void this.send(`${this.now.step === "hit" ? "disrupt" : this.now.step} ${unit}`);
    else this.look(space);
  }
}

/** The selection lasts as long as the decision: a move, an undo or a new hint starts it afresh. */
export function useChoices(props: Props): Choices {
  const { view, interactive, hint } = props;
  const opening = useMemo(() => openingSelection(props), [view.moves, view.seat, !view.help, interactive, hint.join()]);
  const [made, setMade] = useState<{ from: Selection; selection: Selection }>();
  const selection = made?.from === opening ? made.selection : opening;

  // Several moves sent as one pass through decisions that are not to be shown. A draft stays on the map meanwhile.
  const [sending, setSending] = useState<Selection>();
  async function play(...moves: string[]) {
    if (moves.length > 1) setSending({ ...selection, units: [] });
    return props.play(...moves).finally(() => setSending(undefined));
  }
  const now = sending
    ? situationOf({ ...props, interactive: false }, sending)
    : situationOf({ ...props, play }, selection);
  return new Choices(now, (next) => setMade({ from: opening, selection: next }));
}

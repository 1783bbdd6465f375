import { t } from "../../../shell/i18n";
import { coarsePointer } from "../../../shell/settings";
import { spendClick } from "../../../shell/ui/doubleClicks";
import { moveLabel } from "../log";
import { describeUnit, findUnit, spaceName, unitName } from "../names";
import type { Props } from "../types";
import { shellIsWasted } from "./chances";
import { attackersOf, attackMoves, type Choice, holding, openingChoice, partiesAgainst } from "./choice";
import { type Look, litSpaces, roomForOne, type Situation, unitsIn, type Way } from "./situation";

export interface Effects {
  /** Replaces the choice, and stops looking at anything else. */
  setChoice(choice: Choice): void;
  setLook(look: Look | undefined): void;
  /** Sends the moves of one action, once the player has agreed to the question if there is one. */
  send(moves: string[], question?: { text: string; agree: string }): void;
  /** The unit or target last chosen in this phase. */
  latest: string;
}

/** Turns the player's taps and keys into a choice. Only a button or a lit space sends moves. */
export class Choices {
  readonly lit: Map<string, Way>;
  private readonly props: Props;

  constructor(
    readonly now: Situation,
    private readonly effects: Effects,
  ) {
    this.props = now.props;
    this.lit = litSpaces(now);
  }

  /** Answers a tap on a space, or on one counter of its fanned stack. */
  choose(space: string, counter?: string) {
    const { now } = this;
    const { units } = now.choice;
    if (now.step === "attack" || now.step === "join") return this.aimAt(space, counter);
    if (space === now.origin) return this.pickAgain(space, counter);
    const way = this.lit.get(space);
    if (way) return this.take(space, way);
    const [friend] = this.actorsIn(space);
    if (friend) return this.select(counter ?? friend);
    if (roomForOne(now, space)) {
      this.effects.setLook({ space });
      return this.props.announce(t("tip.room_for_either", { space: spaceName(this.props.layout, space) }));
    }
    const travelling = units.length > 0 && ["place", "move", "retreat"].includes(now.step);
    if (travelling && !this.holdsEnemy(space)) void this.explain(units, space);
    else this.lookAt(space, counter);
  }

  /** Takes a unit in hand if the player can do something with it, and otherwise looks at it. */
  select(unit: string) {
    const { now } = this;
    if (now.actors.includes(unit) && now.step !== "attack" && now.step !== "join") this.pick([unit]);
    else this.lookAt(now.positions[unit] ?? "", unit);
  }

  pick(units: string[]) {
    const { step, choice } = this.now;
    this.effects.setChoice(step === "place" ? { ...choice, units } : holding(this.props, units));
    this.describe(units);
  }

  stopLooking() {
    this.effects.setLook(undefined);
  }

  /** Lets go of the units in hand, or of the attack being weighed. A set-up stays as it was arranged. */
  letGo() {
    const { step, choice } = this.now;
    if (step === "wait") this.stopLooking();
    else this.effects.setChoice(step === "place" ? { ...choice, units: [] } : openingChoice(this.props));
  }

  /** Goes on to the next unit that can act, or the next target, and returns its space. */
  next(): string | undefined {
    const { now } = this;
    const all = (now.step === "attack" ? [...this.lit.keys()] : [...now.actors]).sort();
    const next = all.find((each) => each > this.effects.latest) ?? all[0];
    if (!next || now.step === "join") return undefined;
    if (now.step === "attack") this.aimAt(next);
    else this.pick([next]);
    return now.step === "attack" ? next : now.positions[next];
  }

  /** Adds a unit to the attack being weighed or takes it out. One from the other faction brings its own party. */
  toggle(unit: string) {
    const { attack } = this.now;
    const party = attack && this.partyOf(unit, attack.space);
    if (!attack || !party) return;
    const sameParty = party.includes(attack.attackers[0] ?? "");
    const attackers = sameParty ? party.filter((id) => attack.attackers.includes(id) !== (id === unit)) : party;
    if (attackers.length > 0) this.weigh(attack.space, attackers);
  }

  /** Goes back to the engine's suggested set-up. */
  suggest() {
    this.effects.setChoice(openingChoice(this.props));
  }

  /** Sends moves. On a touch screen, a move that cannot be taken back is asked about first. */
  send(moves: string[]) {
    const [move = ""] = moves;
    // An attack has been weighed already, and its button is the agreement.
    const ask = !this.now.attack && this.needsCare(move);
    const text = t("ask.final", { move: moveLabel(move, this.props) });
    this.effects.send(moves, ask ? { text, agree: t("action.confirm") } : undefined);
  }

  /** Ends the phase, asking first if attacks are left. */
  end() {
    const count = this.now.step === "attack" ? this.lit.size : 0;
    const question = { text: t("ask.end_targets", { count }), agree: t("action.end_turn") };
    this.effects.send(["end"], count > 0 ? question : undefined);
  }

  actorsIn(space: string): string[] {
    return unitsIn(this.now, space).filter((unit) => this.now.actors.includes(unit));
  }

  private needsCare(move: string): boolean {
    const { help } = this.props.view;
    if (move === "hold" && shellIsWasted(help?.fight)) return false;
    return coarsePointer.peek() && Boolean(help?.final?.includes(move));
  }

  /** Answers a tap on a lit space. */
  private take(space: string, { moves }: Way) {
    const { step, choice, doubt } = this.now;
    const { layout, announce } = this.props;
    const name = spaceName(layout, space);
    if (step === "place") {
      this.effects.setChoice({ units: [], moves });
      announce(t("event.place", { unit: unitName(layout, choice.units[0] ?? ""), space: name }));
    } else if (this.actorsIn(space).length > 0 && doubt !== space) {
      // A second tap here agrees, which the other half of a double click must not.
      spendClick();
      this.effects.setChoice({ ...choice, moves });
      announce(t("tip.doubt", { space: name }));
    } else this.send(moves);
  }

  /** Answers a tap where the units in hand stand: goes through the stack one by one, then takes both, then lets go. */
  private pickAgain(space: string, counter?: string) {
    const { step, choice, look } = this.now;
    const held = String(choice.units);
    if (counter && counter !== held) return this.select(counter);
    if (look) return this.stopLooking();
    const stack = this.actorsIn(space);
    const turns = counter ? [[counter]] : stack.map((unit) => [unit]);
    if (!counter && step === "move" && this.props.view.help?.stacks?.[space]?.length) turns.push(stack);
    // After a fight some unit has to answer, so there is no letting go.
    const first = step === "move" || step === "place" ? undefined : turns[0];
    const next = turns[turns.findIndex((units) => String(units) === held) + 1] ?? first;
    if (next) this.pick(next);
    else this.letGo();
  }

  /** Looks at a counter, or goes through a space's counters and then looks away. */
  private lookAt(space: string, counter?: string) {
    const { look } = this.now;
    const stack = unitsIn(this.now, space);
    const again = look?.space === space;
    const unit = counter ?? stack[again ? stack.indexOf(look.unit ?? "") + 1 : 0];
    this.effects.setLook(again && !unit ? undefined : { space, unit });
    if (unit) this.describe([unit]);
  }

  private aimAt(space: string, counter?: string) {
    const { attack, look } = this.now;
    const way = this.lit.get(space);
    if (space === attack?.space) return this.stopLooking();
    if (way) return this.effects.setChoice({ units: [], moves: way.moves });
    const targets = attack ? [attack.space] : [...this.lit.keys()];
    for (const unit of this.actorsIn(space).filter((each) => !counter || each === counter)) {
      for (const target of targets) {
        const party = this.partyOf(unit, target);
        if (party) return attack ? this.toggle(unit) : this.weigh(target, party);
      }
    }
    if (!attack && look?.unit && !this.isEnemy(look.unit) && this.holdsEnemy(space)) {
      void this.props.why(`attack ${space} ${look.unit}`);
    } else this.lookAt(space, counter);
  }

  private weigh(space: string, attackers: string[]) {
    this.effects.setChoice({ units: [], moves: attackMoves(this.props, { space, attackers }) });
  }

  private partyOf(unit: string, target: string): string[] | undefined {
    return partiesAgainst(this.props, target)
      .map(attackersOf)
      .find((party) => party.includes(unit));
  }

  /** Asks the engine why the units cannot go to a space. */
  private async explain(units: string[], space: string) {
    for (const unit of units) {
      if (await this.props.why(`${this.now.step} ${unit} ${space}`)) return;
    }
  }

  private describe(units: string[]) {
    const { layout, view, announce } = this.props;
    announce(units.map((unit) => describeUnit(layout, view.state, unit)).join(t("comma")));
  }

  private isEnemy(unit: string): boolean {
    return findUnit(this.props.layout, unit)?.side !== this.props.seat;
  }

  private holdsEnemy(space: string): boolean {
    return unitsIn(this.now, space).some((unit) => this.isEnemy(unit));
  }
}

import type { GameEvent, Layout } from "../../api/games/county-town";
import { listOf, t } from "../../shell/i18n";
import { signed } from "./art/ResultsTable";
import { nameArgs, unitName } from "./names";
import type { GameSetting, GameStep } from "./types";

export function logLine(event: GameEvent, setting: GameSetting): string | { heading: string } | null {
  const line = (more = {}) => t(`event.${event.kind}`, { ...nameArgs({ args: { ...event.data } }, setting), ...more });
  const names = (units: string[]) => listOf(units.map((unit) => unitName(setting.layout, unit)));
  switch (event.kind) {
    case "setup":
      return { heading: line({ group: t(`group.${event.data.group}`) }) };
    case "phase":
      return { heading: line({ phase: t(`phase.${event.data.phase}`) }) };
    case "fight": {
      const { attackers, defenders, column } = event.data;
      return line({ attackers: names(attackers), defenders: names(defenders), column: signed(column) });
    }
    case "shell":
      return line({ column: signed(event.data.column) });
    case "roll":
      return line({ column: signed(event.data.column), meaning: t(`result.${event.data.result}.long`) });
    default:
      return line();
  }
}

const DURATIONS: Partial<Record<GameEvent["kind"], number>> = {
  place: 160,
  phase: 350,
  move: 550,
  fight: 700,
  shell: 600,
  roll: 1400,
  disrupted: 650,
  eliminated: 800,
  retreat: 500,
  advance: 450,
  recovered: 600,
  resign: 300,
  over: 300,
};

/** The viewer knows what they have just done, so their own steps pass quickly. */
export function duration(step: GameStep, { seat }: GameSetting): number {
  const longest = Math.max(0, ...step.events.map((event) => DURATIONS[event.kind] ?? 0));
  const harms = step.events.some((event) => event.kind === "disrupted" || event.kind === "eliminated");
  return step.by === seat && !harms ? Math.round(longest * 0.4) : longest;
}

/** A move's words: `attack` names its space first, and the others their unit. */
export function readMove(move: string): { verb: string; unit: string; space: string } {
  const [verb = "", first = "", second = ""] = move.split(" ");
  return verb === "attack" ? { verb, unit: second, space: first } : { verb, unit: first, space: second };
}

export function moveLabel(move: string, setting: { layout: Layout }): string {
  const { verb, ...args } = readMove(move);
  return t(`move.${verb}`, nameArgs({ args }, setting));
}

/** More units than this are counted, not named. */
const mostNamed = 2;

/** Moves as a player thinks of them: an attack is one deed with all who join it, and so is a stack's march. */
export function movesLabel(moves: readonly string[], setting: { layout: Layout }): string {
  const deeds = moves.filter((move) => move !== "fight" && move !== "end");
  const [lead = moves[0] ?? "", ...others] = deeds;
  const { verb, space } = readMove(lead);
  const label = moveLabel(lead, setting);
  if (others.length === 0) return label;
  const alike = (other: ReturnType<typeof readMove>) =>
    verb === "attack" ? other.verb === "join" : other.verb === verb && other.space === space;
  if (!others.map(readMove).every(alike)) return t("hint.more", { move: label, number: others.length });
  const names = deeds.map((move) => unitName(setting.layout, readMove(move).unit));
  const unit = names.length > mostNamed ? t("move.units", { number: names.length }) : listOf(names);
  return t(`move.${verb}`, { ...nameArgs({ args: { space } }, setting), unit });
}

// An edition's own goal, line by line.
import type { GoalView, Layout, State } from "../../../api/games/county-town";
import { listOf, t } from "../../../shell/i18n";
import { spaceName, unitName } from "../names";

/** A line names at most so many things, and counts them if there are more. */
const mostNamed = 2;

export interface Condition {
  met: boolean;
  title: string;
  detail: string;
}

/** Japan's player is told whose conditions they are, so as not to take them for orders. */
export function conditionsOf(layout: Layout, goal: GoalView, state: State, seat: string | null): Condition[] {
  const kinds = (["take", "clear", "eliminate"] as const).filter((kind) => goal[kind].length > 0);
  return kinds.map((kind) => {
    const names = goal[kind].map((id) => (kind === "eliminate" ? unitName : spaceName)(layout, id));
    const open = state.goals.unmet?.[kind] ?? [];
    const where = kind === "eliminate" && names.length === 1 && state.units[open[0] ?? ""];
    const left = open.length > 0 && names.length > 1 ? t("own_goal.left", { number: open.length }) : "";
    const condition = t(`own_goal.${kind}${names.length > mostNamed ? "_marked" : ""}`, { names: listOf(names) });
    return {
      met: open.length === 0,
      title: seat === "japan" ? t("own_goal.of_china", { condition }) : condition,
      detail: where ? spaceName(layout, where) : left,
    };
  });
}

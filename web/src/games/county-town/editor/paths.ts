// What the paths of faults lead to, in the reader's words.
import { keysOf } from "../../../editor/paths";
import { hasMessage, t } from "../../../shell/i18n";
import { type Edition, nameOf } from "./draft";

export function nameAt(path: string, { units }: Edition): string {
  const [list, key] = keysOf(path);
  if (list === "place_names") return String(key ?? "");
  const unit = typeof key === "number" ? units[key] : units.find(({ id }) => id === key);
  return list === "units" && unit ? nameOf(unit) : "";
}

/** The messages of fields that are not called `field.KEY`, `switch.KEY` or `brush.KEY`. */
const labels: Record<string, string> = {
  "front[0]": "field.strength",
  "front[1]": "field.movement",
  "back[0]": "field.back_strength",
  "back[1]": "field.back_movement",
  id: "editor.id",
  name: "editor.edition_name",
  rows: "brush.edge",
  roads: "brush.road",
  columns: "table.headings",
  handicap: "option.handicap",
  turn: "position.turn",
  phase: "position.phase",
  disrupted: "position.disrupted",
};

export function fieldAt(path: string): string {
  const [top, second, third] = keysOf(path);
  const language = /\.(en|zh|ja)$/.exec(path)?.[1];
  if (language) return t(`editor.name.${language}`);
  if (top === "goal" && hasMessage(`field.goal.${second}`)) return t(`field.goal.${second}`);
  if (top === "rows" && second) return t(`edge.${["first", "last"][Number(third)] ?? "row"}`, { row: second });
  if (top === "table" && second !== undefined) return t("table.row", { die: Number(second) + 1 });
  const key = top === "units" ? path.replace(/^units(\[\d+\]\.)?/, "") : String(top);
  const message = [labels[key], `field.${key}`, `switch.${key}`, `brush.${key}`].find((id) => id && hasMessage(id));
  return message && !(top === "units" && key === "name") ? t(message) : "";
}

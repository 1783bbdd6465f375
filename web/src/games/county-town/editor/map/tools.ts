import { useState } from "preact/hooks";
import type { Form } from "../../../../editor/form";
import { t } from "../../../../shell/i18n";
import { announce } from "../../../../shell/ui/feedback";
import type { Sheet } from "../../art/sheet";
import type { Edition } from "../draft";
import { cutRoads, wayBetween, withEdgeAt, withLevel, withRoad } from "./edits";

/** In the order of their levels. */
export const brushes = ["plain", "hills1", "hills2", "hills3"] as const;
export const tools = [...brushes, "road", "unroad", "villages", "entries", "town", "start", "edge", "photo"] as const;
export type Tool = (typeof tools)[number];

/** The tool in hand, and what it does to a space that is picked. */
export function useTools(form: Form<Edition>, sheet: Sheet) {
  const { workspace } = form;
  const [taken, setTool] = useState<Tool>("hills1");
  /** The end of the road being drawn. It is in the history, so that Undo takes back a bend or a start. */
  const roadEnd = () => workspace.get<string>("roadEnd");
  const tool = roadEnd() ? "road" : taken;
  /** The village or entry being named. */
  const [selected, setSelected] = useState<string>();
  const [chosenRegular, setRegular] = useState<number>();
  const regulars = form.value.units.flatMap((unit, index) => (unit.group === "regular" ? { unit, index } : []));
  const regular = regulars.find(({ index }) => index === chosenRegular) ?? regulars[0];

  function select(space?: string) {
    workspace.forget("roadEnd");
    setSelected(space);
  }

  function drawRoad(to: string, run = `road to ${to}`) {
    const from = roadEnd();
    setTool("road");
    if (from === to) return select();
    if (from) form.update((edition) => withRoad(edition, from, wayBetween(sheet, from, to)), run);
    workspace.set("roadEnd", to, run);
  }

  function pick(space: string, stroke?: "press" | "drag") {
    const run = stroke && "stroke";
    const isTown = space === sheet.data.town;
    const inTown = (id: string) => sheet.spaces.get(id)?.inTown;
    const level = (brushes as readonly string[]).indexOf(tool);
    if (tool === "road") return drawRoad(isTown ? "TC" : space, run);
    if (tool === "unroad") {
      const erased = (id: string) => id === space || (isTown && inTown(id));
      return form.update((edition) => cutRoads(edition, (id) => (erased(id) ? "remove" : undefined)), run);
    }
    if (tool === "photo" || (level < 0 && stroke === "drag")) return;
    if (tool === "edge") return form.update((edition) => withEdgeAt(edition, space));
    if (isTown || inTown(space)) return announce(t("canvas.town_space"));
    if (level >= 0) return form.update((edition) => withLevel(edition, space, level), run);
    if (tool === "town") return form.set("town", space);
    if (tool === "villages" || tool === "entries") {
      select(space);
      return form.value[tool].includes(space) || form.set(tool, [...form.value[tool], space]);
    }
    const standing = regulars.find(({ unit }) => unit.at === space);
    if (standing) setRegular(standing.index);
    else if (regular) form.set(`units[${regular.index}].at`, space);
  }

  return {
    tool,
    selected: tool === "start" ? regular?.unit.at : (roadEnd() ?? selected),
    regulars,
    regular,
    setRegular,
    select,
    pick,
    take(next: Tool) {
      setTool(next);
      select();
    },
  };
}

export type Tools = ReturnType<typeof useTools>;

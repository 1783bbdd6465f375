import { defineEditor } from "../../../editor/part";
import type { Phrase } from "../../../shell/game";
import { hasMessage, t } from "../../../shell/i18n";
import { Counters } from "./Counters";
import { complete, type Edition, nameOf, type Position } from "./draft";
import { mapKeys } from "./map/edits";
import { MapSection } from "./map/MapSection";
import { PositionSection } from "./PositionSection";
import { fieldAt, nameAt } from "./paths";
import { followRename, positionOf, setup } from "./position";
import { Rules } from "./Rules";
import { Table } from "./Table";
import "./editor.css";

const named = (prefix: string, id: string) => (hasMessage(`${prefix}.${id}`) ? t(`${prefix}.${id}`) : id);

function nameArgs({ key, args = {} }: Phrase, { units }: Edition) {
  const name = (arg: string, value: string) => {
    const unit = arg === "unit" || arg === "other" ? units.find(({ id }) => id === value) : undefined;
    if (unit) return nameOf(unit);
    if (arg === "group" || arg === "faction") return named(arg, value);
    if (arg === "space" || arg === "from") return named("space", value);
    const factions = arg === "choices" && key === "fault.wrong_faction";
    return factions ? value.replace(/\w+/g, (id) => named("faction", id)) : value;
  };
  return Object.fromEntries(
    Object.entries(args).map(([arg, value]) => [arg, typeof value === "string" ? name(arg, value) : value]),
  );
}

export default defineEditor<Edition, Position>({
  catalogue: import.meta.glob("./**/locales/*.json"),
  sections: [
    { id: "map", keys: mapKeys, View: MapSection },
    { id: "counters", keys: ["units"], View: Counters },
    { id: "table", keys: ["columns", "table"], View: Table },
    {
      id: "rules",
      keys: [
        "name",
        "turns",
        "shells",
        "handicap",
        "hits",
        "one_hex_move",
        "retreat_length",
        "advance",
        "recovery",
        "goal",
      ],
      View: Rules,
    },
  ],
  complete,
  players: () => [2],
  nameArgs,
  nameAt,
  fieldAt,
  followRename,
  position: { of: positionOf, setup, View: PositionSection },
});

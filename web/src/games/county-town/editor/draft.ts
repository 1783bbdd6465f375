// An edition and a position while they are edited.

import type { UnitDraft, Edition as WrittenEdition, Position as WrittenPosition } from "../../../api/games/county-town";
import { anyName } from "../../../editor/fields";
import type { Editable } from "../../../editor/part";
import { localName } from "../../../shell/i18n";
import type { Face } from "../art/Counter";

type MapKey = "rows" | "town" | "entries" | "hills1" | "hills2" | "hills3" | "roads" | "villages";

export type Edition = Editable<WrittenEdition, MapKey | "turns" | "shells" | "units" | "columns" | "table">;

export type Position = Editable<WrittenPosition, "units" | "disrupted">;

export function complete(draft: Partial<Edition>): Edition {
  const columns = draft.columns ?? [];
  const table = draft.table ?? [];
  return {
    ...draft,
    turns: draft.turns ?? 0,
    shells: draft.shells ?? 0,
    rows: draft.rows ?? {},
    town: draft.town ?? "",
    entries: draft.entries ?? [],
    hills1: draft.hills1 ?? [],
    hills2: draft.hills2 ?? [],
    hills3: draft.hills3 ?? [],
    roads: (draft.roads ?? []).map((road) => road ?? []),
    villages: draft.villages ?? [],
    units: draft.units ?? [],
    columns,
    table: table.map((row) => row ?? []),
  };
}

export const nameOf = (unit: UnitDraft) => localName(unit.name, anyName(unit.name) || unit.id) || "?";

export function faceOf(unit: UnitDraft, back = false): Face {
  const [strength, movement] = (back && unit.back) || unit.front;
  const usual = unit.artillery ? "artillery" : unit.group === "guerrilla" ? "irregular" : "infantry";
  return {
    faction: unit.faction,
    symbol: unit.raiders ? "raiders" : (unit.symbol ?? usual),
    name: nameOf(unit),
    strength,
    movement,
    back,
    fillsHex: unit.group === "regular" && !back,
    start: back ? undefined : unit.at,
    defenceOnly: unit.defence_only,
  };
}

// An edition and a position as written: see draft.go and position.go in games/countytown.
import { anyName } from "../../../editor/fields";
import { localName, type Names } from "../../../shell/i18n";
import type { Face } from "../art/Counter";
import type { Unit } from "./unit";

export interface Edition {
  name?: string;
  turns: number;
  shells: number;
  rows: Record<string, [first: number, last: number]>;
  town: string;
  entries: string[];
  hills1: string[];
  hills2: string[];
  hills3: string[];
  roads: string[][];
  villages: string[];
  place_names?: Record<string, Names>;
  units: Unit[];
  columns: number[];
  table: string[][];
}

export interface Position {
  turn?: number;
  phase: string;
  shells?: number;
  units: Record<string, string>;
  disrupted: string[];
}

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

export const nameOf = (unit: Unit) => localName(unit.name, anyName(unit.name) || unit.id) || "?";

export function faceOf(unit: Unit, back = false): Face {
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
    defenceOnly: unit.defence_only,
  };
}

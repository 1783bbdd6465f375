// A list of counters out of a spreadsheet's cells.

import type { UnitDraft } from "../../../../api/games/county-town";
import { freeId } from "../../../../editor/paths";
import { PasteError, type Row, unescaped, writeRows } from "../../../../editor/spreadsheet";
import { fold, wholeNumber } from "../../../../editor/words";
import { type Language, t } from "../../../../shell/i18n";
import { abilities, factions, groups, symbols } from "../unit";
import { answerOf, type Column, columnOf, factionOf, groupOf, symbolOf } from "./vocabulary";

type Figures = UnitDraft["front"];

const figures = ["strength", "movement", "back_strength", "back_movement"] as const;
const unheaded: Column[] = ["name", "group", "faction", ...figures, "at", "abilities"];
const nameColumns = ["en", "zh", "ja"] as const;

/** A row's cells by column. A column that the list lacks is absent; a blank cell is "". */
type Cells = Partial<Record<Column, string>>;

const isHeader = ({ cells }: Row) => cells.filter(columnOf).length > 1 && !cells.some((cell) => /\d/.test(fold(cell)));

function readHeader({ line, cells }: Row): Column[] {
  return cells.map((cell, place) => {
    const column = columnOf(cell);
    if (!column) throw new PasteError(line, "paste.units.heading", { cell, place: place + 1 });
    if (cells.findIndex((other) => columnOf(other) === column) < place) {
      throw new PasteError(line, "paste.units.heading_twice", { cell });
    }
    return column;
  });
}

function readNumber(line: number, cell: string | undefined, kept: number | undefined): number {
  const number = cell === undefined ? kept : wholeNumber(cell);
  if (number !== undefined) return number;
  throw new PasteError(line, cell ? "paste.units.number" : "paste.units.no_figures", { cell });
}

/** One face, from a cell such as "5-4" or from two cells. Undefined if they are blank. */
function readFace(
  line: number,
  [both, strength, movement]: (string | undefined)[],
  kept?: Figures,
): Figures | undefined {
  const given = [both, strength, movement].filter((cell) => cell !== undefined);
  if (given.length === 0) return kept;
  if (given.every((cell) => /^-?$/.test(fold(cell)))) return;
  if (!both) return [readNumber(line, strength, kept?.[0]), readNumber(line, movement, kept?.[1])];
  if (strength || movement) throw new PasteError(line, "paste.units.figures_twice");
  const pair = /^(\d{1,9}) ?[-/ ・ー] ?(\d{1,9})$/.exec(fold(both));
  if (!pair) throw new PasteError(line, "paste.units.pair", { cell: both });
  return [Number(pair[1]), Number(pair[2])];
}

const named = (kind: string, ids: readonly string[]) => ids.map((id) => t(`${kind}.${id}`));

function readWord<Word>(
  line: number,
  cell: string,
  known: (text: string) => Word | undefined,
  choices: readonly string[],
) {
  const word = known(cell);
  if (word) return word;
  throw new PasteError(line, "paste.units.word", { cell, choices: choices.join(", ") });
}

/** The present counter that a row means: the one with its id, or else with one of its names. */
function match(line: number, cells: Cells, present: UnitDraft[]): UnitDraft | undefined {
  if (cells.id) return present.find(({ id }) => id === fold(cells.id ?? ""));
  const names = [cells.name, cells.en, cells.zh, cells.ja].flatMap((name) => (name ? fold(name) : []));
  if (names.length === 0) throw new PasteError(line, "paste.units.nameless");
  const called = ({ id, name }: UnitDraft) =>
    [id, ...Object.values(name ?? {})].some((own) => names.includes(fold(own)));
  return present.find(called);
}

function readNames(cells: Cells, kept: UnitDraft | undefined, language: Language): UnitDraft["name"] {
  const names = { ...kept?.name };
  const known = [kept?.id ?? "", ...Object.values(names)].map(fold);
  if (cells.name && !known.includes(fold(cells.name))) names[language] = cells.name;
  for (const code of nameColumns) if (cells[code] !== undefined) names[code] = cells[code];
  const given = Object.entries(names).filter(([, name]) => name);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

function readUnit(line: number, cells: Cells, kept: UnitDraft | undefined, language: Language): UnitDraft {
  const group = cells.group ? readWord(line, cells.group, groupOf, named("group", groups)) : kept?.group;
  const faction = cells.faction ? readWord(line, cells.faction, factionOf, named("faction", factions)) : kept?.faction;
  if (!group || !faction) throw new PasteError(line, "paste.units.unplaced");
  const front = readFace(line, [cells.front, cells.strength, cells.movement], kept?.front);
  if (!front) throw new PasteError(line, "paste.units.no_figures");
  const unit: UnitDraft = {
    ...kept,
    id: cells.id ? fold(cells.id) : (kept?.id ?? ""),
    group,
    faction,
    front,
    back: readFace(line, [cells.back, cells.back_strength, cells.back_movement], kept?.back),
    name: readNames(cells, kept, language),
  };
  if (cells.at !== undefined) unit.at = fold(cells.at).replace(/^-$/, "").toUpperCase() || undefined;
  if (cells.symbol !== undefined)
    unit.symbol = cells.symbol ? readWord(line, cells.symbol, symbolOf, named("symbol", symbols)) : undefined;
  if (cells.abilities !== undefined) {
    const words = cells.abilities.split(/[,;+/、，；＋／]/).filter((word) => !/^-?$/.test(fold(word)));
    const abilityOf = (word: string) => abilities.find((ability) => ability === columnOf(word));
    const given = words.map((word) => readWord(line, word, abilityOf, ["raiders", "gun", "defence only"]));
    for (const ability of abilities) unit[ability] = given.includes(ability) || undefined;
  }
  for (const ability of abilities) {
    const cell = cells[ability];
    if (cell === undefined) continue;
    unit[ability] = (cell && readWord(line, cell, answerOf, ["yes", "no"]) === "yes") || undefined;
  }
  return unit;
}

/**
 * Reads a list that takes the place of the present counters. A row that names one of them keeps whatever the list
 * has no column for. A column called "name" is taken to be in `language`.
 */
export function readUnits(rows: Row[], present: UnitDraft[], language: Language): UnitDraft[] {
  // A cell on its own is a title.
  const listed = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const header = listed[0] && isHeader(listed[0]) ? listed[0] : undefined;
  const body = header
    ? rows.filter(({ line }) => line > header.line)
    : rows.filter(({ line }) => line >= (listed[0]?.line ?? 0));
  if (body.length === 0) throw new PasteError(rows.at(-1)?.line ?? 1, "paste.units.none");
  const widest = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = header ? readHeader(header) : unheaded.slice(0, widest);

  const units: UnitDraft[] = [];
  for (const { line, cells: written } of body) {
    if (written.length > columns.length) {
      throw new PasteError(line, "paste.units.width", { found: written.length, width: columns.length });
    }
    const cells: Cells = Object.fromEntries(columns.map((column, place) => [column, unescaped(written[place] ?? "")]));
    const unclaimed = present.filter(({ id }) => !units.some((unit) => unit.id === id));
    units.push(readUnit(line, cells, match(line, cells, unclaimed), language));
  }
  for (const unit of units) {
    const taken = () => [...present, ...units].map(({ id }) => id);
    unit.id ||= freeId(unit.group, taken());
  }
  return units;
}

export function writeUnits(units: UnitDraft[]): string {
  const rows = units.map((unit) => [
    unit.id,
    ...nameColumns.map((code) => unit.name?.[code] ?? ""),
    unit.group,
    unit.faction,
    ...unit.front,
    ...(unit.back ?? ["", ""]),
    unit.at ?? "",
    unit.symbol ?? "",
    ...abilities.map((ability) => (unit[ability] ? "yes" : "")),
  ]);
  return writeRows([["id", ...nameColumns, "group", "faction", ...figures, "at", "symbol", ...abilities], ...rows]);
}

// A results table out of a spreadsheet's cells.
import type { Result } from "../../../../api/games/county-town";
import { PasteError, type Row, writeRows } from "../../../../editor/spreadsheet";
import { fold, vocabulary, wholeNumber } from "../../../../editor/words";

export interface Results {
  columns: number[];
  table: Result[][];
}

export const results: Result[] = ["AE", "AD", "AR", "NE", "BD", "DR", "DD", "DE"];
export const faces = [1, 2, 3, 4, 5, 6];

const resultOf = vocabulary({
  AE: "攻方被歼|攻撃側壊滅",
  AD: "攻方混乱|攻撃側混乱",
  AR: "攻方撤退|攻撃側退却",
  NE: "-|/|no effect|无效果|効果なし",
  BD: "双方混乱",
  DR: "守方撤退|防御側退却",
  DD: "守方混乱|防御側混乱",
  DE: "守方被歼|防御側壊滅",
});

/** A heading's number. The ends of a table are often printed as "≤-3" or "5 or more". */
const headingOf = (cell: string) =>
  wholeNumber(
    fold(cell)
      .replace(/^[≤≥≦≧<>=±]+/, "")
      .replace(/(\d) ?([+-]|[及或]?以[上下]|or (more|less|higher|lower))$/, "$1"),
  );

/** A number with only words after it starts a row of results too, though none is spelt right. */
const isMisspelt = ({ cells: [label = "", ...rest] }: Row) =>
  headingOf(label) !== undefined && rest.length > 0 && rest.every((cell) => /^[a-z]{1,3}$/.test(fold(cell)));

const holdsResults = ({ cells }: Row) =>
  cells.slice(1).some(resultOf) || (cells.length === 1 && resultOf(cells[0] ?? ""));

const dieWord = /^((die|dice|d6|roll|骰子|骰点|掷骰|点数|出目|ダイス|サイコロ|の目)[ :.]*)+/;

/** Takes out the label that stands beside the results, such as "Die" in a cell merged down the side. */
function withoutSideLabel({ line, cells }: Row): Row {
  const first = cells.findIndex((cell) => resultOf(cell) || headingOf(cell) !== undefined);
  const numbered = headingOf(cells[first] ?? "") !== undefined && cells.slice(first + 1).some(resultOf);
  const bare = (cell: string) => (dieWord.test(fold(cell)) ? fold(cell).replace(dieWord, "") : cell);
  const beside = (cell: string, place: number) => (place >= first ? cell : numbered ? "" : bare(cell));
  return { line, cells: cells.map(beside) };
}

/** Whether a row below the table explains it, and is no row of it, not even a misspelt one. */
function isLegend({ line, cells }: Row, width: number): boolean {
  const filled = cells.filter(Boolean);
  const [first = "", ...rest] = filled;
  if (headingOf(first) !== undefined) return !isMisspelt({ line, cells: filled }) && !rest.some(resultOf);
  const isWord = (cell: string) => cell.length > 3;
  // A result may be written as its meaning, which a legend puts beside its letters.
  const defines =
    filled.length === 2 && filled.filter(isWord).length === 1 && resultOf(first) === resultOf(rest[0] ?? "");
  return defines || filled.length !== width || filled.some((cell) => isWord(cell) && !resultOf(cell));
}

interface Line {
  line: number;
  /** The number in its first cell. */
  label?: number;
  results: Result[];
}

function readLine({ line, cells }: Row): Line {
  const filled = cells.slice(cells.findIndex(Boolean));
  const label = headingOf(filled[0] ?? "");
  const read = filled.slice(label === undefined ? 0 : 1).map((cell, index) => {
    const result = resultOf(cell);
    if (result) return result;
    if (!cell) throw new PasteError(line, "paste.table.blank", { place: index + 1 });
    throw new PasteError(line, "paste.table.result", { cell, choices: results.join(", ") });
  });
  return { line, label, results: read };
}

/** The numbers of the last row above the results that has any. Other rows there are titles. */
function readHeadings(above: Row[], width: number): { line: number; numbers: number[] } | undefined {
  const isHeading = (cell: string) => headingOf(cell) !== undefined || /^\d+ ?: ?\d+$/.test(fold(cell));
  const row = above.findLast(({ cells }) => cells.some(isHeading));
  if (!row) return;
  const { line } = row;
  const cells = row.cells.slice(row.cells.findIndex(Boolean));
  const numbers = cells.slice(cells.findIndex(isHeading)).map((cell) => {
    const number = headingOf(cell);
    if (number !== undefined) return number;
    throw new PasteError(line, isHeading(cell) ? "paste.table.ratio" : "paste.table.heading", { cell });
  });
  if (numbers.length !== width) throw new PasteError(line, "paste.table.headings", { found: numbers.length, width });
  return { line, numbers };
}

const areFaces = (numbers: (number | undefined)[]) =>
  numbers.length === faces.length && faces.every((face) => numbers.includes(face));

function byFace(lines: Line[]): Result[][] {
  const seen = new Set<number | undefined>();
  const labelled = lines.some(({ label }) => label !== undefined);
  for (const { line, label } of labelled ? lines : []) {
    if (label === undefined || !faces.includes(label)) throw new PasteError(line, "paste.table.face");
    if (seen.has(label)) throw new PasteError(line, "paste.table.face_twice", { face: label });
    seen.add(label);
  }
  const last = lines[faces.length] ?? lines.at(-1);
  if (lines.length !== faces.length) throw new PasteError(last?.line ?? 1, "paste.table.rows", { found: lines.length });
  return [...lines].sort((a, b) => (a.label ?? 0) - (b.label ?? 0)).map((line) => line.results);
}

/** Puts the columns in rising order. `lineOf` says where each heading was written. */
function rising(columns: number[], table: Result[][], lineOf: (place: number) => number): Results {
  const step = (columns.at(-1) ?? 0) < (columns[0] ?? 0) ? -1 : 1;
  columns.forEach((value, place) => {
    const previous = columns[place - 1] ?? value - step;
    if (value !== previous + step) throw new PasteError(lineOf(place), "paste.table.gap", { value, previous });
  });
  if (step > 0) return { columns, table };
  return { columns: [...columns].reverse(), table: table.map((row) => [...row].reverse()) };
}

/** Reads a table with the die down its side or across its top. One without headings keeps the present ones. */
export function readTable(pasted: Row[], present: number[]): Results {
  const start = pasted.findIndex((row) => holdsResults(row) || isMisspelt(row));
  const [first, ...below] = start < 0 ? [] : pasted.slice(start).map(withoutSideLabel);
  if (!first) throw new PasteError(pasted[0]?.line ?? 1, "paste.table.none", { choices: results.join(", ") });
  const top = readLine(first);
  const rest = below.slice(0, below.findLastIndex((row) => !isLegend(row, top.results.length)) + 1).map(readLine);
  const lines = [top, ...rest];
  const widths = lines.map((line) => line.results.length);
  // The row that differs from most is the one at fault, even if it is the first.
  const width = [...widths].sort((a, b) => a - b)[widths.length >> 1] ?? 0;
  const odd = lines.find((line) => line.results.length !== width);
  if (odd) throw new PasteError(odd.line, "paste.table.width", { found: odd.results.length, width });

  const headings = readHeadings(pasted.slice(0, start), width);
  const labels = lines.flatMap(({ label }) => label ?? []);
  if (headings && areFaces(headings.numbers) && labels.length === lines.length && !areFaces(labels)) {
    // Either a table on its side, or an upright one with a row missing.
    if (labels.every((label) => faces.includes(label))) throw new PasteError(top.line, "paste.table.which_way");
    const table = faces.map((face) => lines.flatMap((line) => line.results[headings.numbers.indexOf(face)] ?? []));
    return rising(labels, table, (place) => lines[place]?.line ?? top.line);
  }
  const table = byFace(lines);
  if (headings) return rising(headings.numbers, table, () => headings.line);
  if (width !== present.length) throw new PasteError(top.line, "paste.table.unheaded", { width, now: present.length });
  return { columns: present, table };
}

export const writeTable = ({ columns, table }: Results) =>
  writeRows([["", ...columns], ...table.map((row, index) => [index + 1, ...row])]);

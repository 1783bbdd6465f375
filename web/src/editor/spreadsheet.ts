// Cells out of text that was copied from a spreadsheet, or typed to look so.
import Papa from "papaparse";

export interface Row {
  line: number;
  cells: string[];
}

/** Why pasted text cannot be used. `key` is a message's. */
export class PasteError extends Error {
  constructor(
    readonly line: number,
    readonly key: string,
    readonly args: Record<string, unknown> = {},
  ) {
    super(`line ${line}: ${key}`);
  }
}

export const mostCharacters = 100_000;

interface Reading {
  rows: Row[];
  /** The line of a quotation mark that is never closed. */
  unclosed?: number;
}

function split(text: string, delimiter: string): Reading {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells: cells.map((cell) => cell.trim()) };
  });
  const [error] = errors;
  return {
    rows: rows.filter(({ cells }) => cells.some(Boolean)),
    unclosed: error && (rows[error.row ?? 0]?.line ?? 1),
  };
}

/** How many rows a delimiter cuts into the commonest number of cells. */
function agreement({ rows }: Reading): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return Math.max(0, ...counts.values());
}

function bestReading(text: string): Reading {
  if (text.includes("\t")) return split(text, "\t");
  const commas = split(text.replace(/[，、､]/g, ","), ",");
  const semicolons = split(text.replaceAll("；", ";"), ";");
  const spaces = split(text.replace(/[^\S\n]+/g, " ").replace(/^ | $/gm, ""), " ");
  // A title or a legend may have commas, round cells that have none.
  if (agreement(spaces) > 2 * Math.max(agreement(commas), agreement(semicolons))) return spaces;
  const lead = agreement(commas) - agreement(semicolons);
  if (lead !== 0) return lead > 0 ? commas : semicolons;
  const divided = commas.rows.find(({ cells }) => cells.length > 1);
  if (divided) throw new PasteError(divided.line, "paste.two_delimiters");
  return spaces;
}

/** Returns the rows that hold anything, without the empty columns to the left of all and the empty cells that end each. */
export function readRows(text: string): Row[] {
  if (text.length > mostCharacters) throw new PasteError(1, "paste.too_long", { limit: mostCharacters });
  const { rows, unclosed } = bestReading(text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
  if (unclosed) throw new PasteError(unclosed, "paste.unclosed");
  if (rows.length === 0) throw new PasteError(1, "paste.empty");
  const margin = rows.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  return rows.map(({ line, cells }) => ({ line, cells: cells.slice(margin, cells.findLastIndex(Boolean) + 1) }));
}

/** Writes cells as a spreadsheet would copy them, so that none can be taken for a formula there. */
export const writeRows = (rows: (string | number)[][]) =>
  Papa.unparse(rows, { delimiter: "\t", newline: "\n", escapeFormulae: true });

/** A cell's text without the mark that `writeRows` puts before what looks like a formula. */
export const unescaped = (cell: string) => cell.replace(/^'(?=[=+\-@])/, "");

import { describe, expect, test, vi } from "vitest";
import type { UnitDraft } from "../../../../api/games/county-town";
import { seeded } from "../../../../editor/seeded";
import { PasteError, readRows } from "../../../../editor/spreadsheet";
import { faces, readTable, results, writeTable } from "./table";
import { readUnits, writeUnits } from "./units";

vi.setConfig({ testTimeout: 60_000 });

const present: UnitDraft[] = [
  {
    id: "new1",
    group: "regular",
    faction: "ccp",
    front: [5, 4],
    back: [3, 3],
    at: "D8",
    name: { en: "New 1st", zh: "新1团" },
  },
  {
    id: "gun",
    group: "besieger",
    faction: "ccp",
    front: [1, 2],
    artillery: true,
    symbol: "artillery",
    name: { ja: "=砲, 一" },
  },
];

const table = (text: string) => readTable(readRows(text), [0, 1]);
const units = (text: string) => readUnits(readRows(text), present, "zh");
const refusal = (line: number, key: string) => expect.objectContaining({ line, key });

const fullWidth = (text: string) =>
  text.replace(/[!-~]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

describe("a results table", () => {
  const rows = faces.map((face) => `${face},AE,DR`);
  const headed = (heading: string, body = rows) => [heading, ...body].join("\n");

  test("reads alike however it is laid out and typed", () => {
    const random = seeded(2);
    for (let round = 0; round < 400; round++) {
      const first = random.below(5) - 5;
      const columns = Array.from({ length: 2 + random.below(10) }, (_, place) => first + place);
      const wanted = { columns, table: faces.map(() => columns.map(() => random.pick(results))) };
      expect(table(writeTable(wanted))).toEqual(wanted);

      let grid = [
        [random.pick(["", "Die", "出目"]), ...columns],
        ...wanted.table.map((row, face) => [face + 1, ...row]),
      ];
      if (random.below(2)) grid = grid.map(([label = "", ...cells]) => [label, ...cells.toReversed()]);
      if (random.below(2)) grid = [...grid.slice(0, 1), ...grid.slice(1).toReversed()];
      if (random.below(2)) grid = (grid[0] ?? []).map((_, place) => grid.map((row) => row[place] ?? ""));
      const spell = (cell: string | number) =>
        random.pick([String, fullWidth, (text: string) => ` ${text.toLowerCase()}`])(`${cell}`);
      const delimiter = random.pick(["\t", ",", ";", "，", "；", " "]);
      const lines = [random.pick(["", "战斗结果表"]), ...grid.map((row) => row.map(spell).join(delimiter))];
      const text = lines.join(random.pick(["\n", "\r\n", "\n\n"]));
      expect(table(text), text).toEqual(wanted);
    }
  });

  test.each(["≤−1,0+", "-1以下,0以上", "die,<=-1,0 or more", "ー１,±0"])("takes the headings %s", (heading) => {
    expect(table(headed(heading)).columns).toEqual([-1, 0]);
  });

  const wide = faces.map((face) => [face, "AE", "NE", "DR"]);
  const sideLabels = [
    (row: unknown[], index: number) => [index === 0 ? "Die" : "", ...row],
    (row: unknown[], index: number) => [index === 2 ? "サイコロの目" : "", ...row],
    ([face, ...cells]: unknown[]) => [`Die ${face}`, ...cells],
    (row: unknown[]) => row,
  ];
  const legends = [
    [],
    [["AE = attacker eliminated, DR = defender retreats"]],
    [["Legend"], ["AE", "Attacker eliminated"], ["NE", "No effect"], ["DR", "守方撤退"]],
    [["AE - eliminated"], ["1 column to the right for a shell"]],
  ];
  test.each(["\t", ",", " "])("passes over a label beside its rows and a legend below, divided by %j", (delimiter) => {
    for (const labelled of sideLabels) {
      for (const legend of legends) {
        const grid = [["", "", -1, 0, 1], ...wide.map(labelled), [], ...legend];
        const text = grid.map((row) => row.join(delimiter)).join("\n");
        expect(table(text), text).toEqual({ columns: [-1, 0, 1], table: faces.map(() => ["AE", "NE", "DR"]) });
      }
    }
  });

  test.each(["7,AE,DR", "AE,DR", "7,XX,YY"])("does not take the row %s for a legend", (row) => {
    expect(() => table(headed(",0,1", [...rows, row]))).toThrow(expect.objectContaining({ line: 8 }));
  });

  test("without headings keeps the present ones", () => {
    expect(table("—\tDE\n".repeat(6))).toEqual({ columns: [0, 1], table: faces.map(() => ["NE", "DE"]) });
  });

  test.each([
    [headed(",0,1", rows.with(1, "2,AE,EX")), 3, "result"],
    [headed(",0,1", rows.with(1, "2,,DR")), 3, "blank"],
    [headed(",0,1", rows.with(0, "1,AE")), 2, "width"],
    [headed(",0,1", rows.with(0, "1,XX,YY")), 2, "result"],
    [headed(",0,1", rows.with(5, "7,AE,DR")), 7, "face"],
    [headed(",0,1", rows.with(5, "5,AE,DR")), 7, "face_twice"],
    [headed(",0,1", rows.slice(1)), 6, "rows"],
    [headed(",1:1,2:1"), 1, "ratio"],
    [headed(",0,x"), 1, "heading"],
    [headed(",0,1,2"), 1, "headings"],
    [headed(",0,2"), 1, "gap"],
    ["AE,AE,AE\n".repeat(6), 1, "unheaded"],
    [",1,2,3,4,5,6\n1,AE,AE,AE,AE,AE,AE\n2,AE,AE,AE,AE,AE,AE", 2, "which_way"],
    ["a,b", 1, "none"],
  ])("refuses %j at line %i: %s", (text, line, key) => {
    expect(() => table(text)).toThrow(refusal(line, `paste.table.${key}`));
  });
});

describe("a list of counters", () => {
  test("comes back as it was written", () => {
    expect(readUnits(readRows(writeUnits(present)), [], "en")).toEqual(present);
  });

  test("has a usual order of columns", () => {
    expect(units("算子表\n三团，正规军，ＫＭＴ，４，３，２，２，ｆ１５\n炮,besiegers,ccp,1,2")).toEqual([
      {
        id: "regular1",
        name: { zh: "三团" },
        group: "regular",
        faction: "kmt",
        front: [4, 3],
        back: [2, 2],
        at: "F15",
      },
      { id: "besieger1", name: { zh: "炮" }, group: "besieger", faction: "ccp", front: [1, 2] },
    ]);
  });

  test("takes abilities in a last column", () => {
    expect(
      units("Yamamoto,Garrison,Japanese,5,6,4,5,,Raiders + defence only\n炮,besieger,ccp,1,2,,,,火炮"),
    ).toMatchObject([{ raiders: true, defence_only: true, artillery: undefined }, { artillery: true }]);
  });

  test("keeps what it has no column for, and drops what it leaves blank", () => {
    expect(units("戦闘力;名前\n7;NEW 1ST")).toEqual([{ ...present[0], front: [7, 4] }]);
    expect(units("id,back,Only defends\nnew1,,○")).toEqual([{ ...present[0], back: undefined, defence_only: true }]);
  });

  test.each([
    ["name,strength,colour\ngun,1,red", 1, "heading"],
    ["name,strength,strength\ngun,1,1", 1, "heading_twice"],
    ["name,strength\ngun,1\ngun,1,2", 3, "width"],
    ["name,strength\n,1", 2, "nameless"],
    ["name,strength\ntank,1", 2, "unplaced"],
    ["tank,ija,relief,1,1", 1, "word"],
    ["name,strength\ngun,1.5", 2, "number"],
    ["name,strength\ngun,1 2", 2, "number"],
    ["name,front\ngun,4-May", 2, "pair"],
    ["name,back strength\ngun,1", 2, "no_figures"],
    ["name,front,move\ngun,1-2,3", 2, "figures_twice"],
    ["name,strength", 1, "none"],
  ])("refuses %j at line %i: %s", (text, line, key) => {
    expect(() => units(text)).toThrow(refusal(line, `paste.units.${key}`));
  });
});

test("damaged text is either read whole or refused at one of its lines", () => {
  const random = seeded(3);
  const scraps = ["", '"', "\t", "\n", ",", ";", " ", "-", "7", "AE", "名", "\u0000", "__proto__", "\ud800"];
  const sound = writeTable({ columns: [0, 1], table: faces.map(() => ["AE", "DR"]) });
  const outcomes = new Set<string>();
  for (let round = 0; round < 4000; round++) {
    let text = round % 2 ? sound : writeUnits(present);
    for (let cuts = 1 + random.below(4); cuts > 0; cuts--) {
      const place = random.below(text.length);
      text = text.slice(0, place) + random.pick(scraps) + text.slice(place + random.below(4));
    }
    try {
      if (round % 2) {
        const read = table(text);
        expect(
          read.table.map((row) => row.length),
          text,
        ).toEqual(faces.map(() => read.columns.length));
      } else {
        for (const unit of units(text)) expect(unit.id && unit.front.every(Number.isInteger), text).toBe(true);
      }
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof PasteError)) throw error;
      expect(text.split("\n")[error.line - 1], text).toBeDefined();
      outcomes.add(error.key);
    }
  }
  expect(outcomes).toContain("read");
  expect(outcomes.size).toBeGreaterThan(10);
});

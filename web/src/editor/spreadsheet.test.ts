import { expect, test } from "vitest";
import { mostCharacters, readRows, unescaped, writeRows } from "./spreadsheet";

const cellsOf = (text: string) => readRows(text).map(({ cells }) => cells);

test.each([
  "a\tb\nc\td",
  "\ufeffa,b\r\n\r\nc , d\r\n",
  "a；b\rc;d;",
  "a，b\nc、d",
  " a　 b\nc d ",
  "\t\ta\tb\n\t\tc\td\t",
  '"a","b"\nc,d',
])("%j is two rows of two", (text) => {
  expect(cellsOf(text)).toEqual([
    ["a", "b"],
    ["c", "d"],
  ]);
});

test("the delimiter is the one that most rows agree on", () => {
  expect(cellsOf("a, b;1\nc;2")).toEqual([
    ["a, b", "1"],
    ["c", "2"],
  ]);
  expect(cellsOf("a，b\t1")).toEqual([["a，b", "1"]]);
});

test("lines are counted across blank lines and cells of several lines", () => {
  expect(readRows('\n"a\nb",c\n\nd,e').map(({ line }) => line)).toEqual([2, 5]);
});

test.each([
  ["\na,b;c\nd,e;f", 2, "paste.two_delimiters"],
  ['a,b\nc,"d\ne,f', 2, "paste.unclosed"],
  ["\t\t\n", 1, "paste.empty"],
  ["a".repeat(mostCharacters + 1), 1, "paste.too_long"],
])("refusal %#", (text, line, key) => {
  expect(() => readRows(text)).toThrow(expect.objectContaining({ line, key }));
});

test("a name that looks like a formula is written as text, and read back as it was", () => {
  const text = writeRows([["=1+1", -3, 'a "b"\tc']]);
  expect(text).toMatch(/^"'=1\+1"\t-3\t/);
  expect(cellsOf(text)[0]?.map(unescaped)).toEqual(["=1+1", "-3", 'a "b"\tc']);
});

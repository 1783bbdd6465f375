import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "acorn";
import postcss from "postcss";
import { expect, onTestFinished, test } from "vitest";
import { cssFallbacks } from "./css-fallbacks.ts";
import { cssUses } from "./css-uses.ts";
import { faultsAmong } from "./faults.ts";
import { oldest } from "./oldest.ts";
import { builtUses, typedUses } from "./script-uses.ts";

test.each([
  ["a{color:color-mix(in srgb,red,blue)}", "color-mix"],
  ["a{grid-template-rows:subgrid}", "subgrid"],
  ["a{field-sizing:content}", "field-sizing"],
  ["a{height:2lh}", "length.lh"],
  ["a{height:2cqi}", "container_query_length_units"],
  ["a{height:2lvh}", "viewport_percentage_units_large"],
  ["a:user-invalid{top:0}", "user-invalid"],
  ["a:nth-child(2 of .b){top:0}", "of_syntax"],
  ["a{& b{top:0}}", "nesting"],
  ["@media (width<1px){a{top:0}}", "range_syntax"],
  ["@starting-style{a{top:0}}", "starting-style"],
])("the check finds %s", (css, name) => {
  expect(faultsAmong(cssUses("a.css", css)).join()).toContain(`${name}, which`);
});

test("the check passes CSS that asks first", () => {
  expect(faultsAmong(cssUses("a.css", "@supports (height:1lh){a{height:1lh}}"))).toEqual([]);
});

test.each([
  ["a.toSorted()", "toSorted"],
  ["a?.with(0, 1)", "with"],
  ["Object.groupBy(a, b)", "groupBy"],
  ["AbortSignal.timeout(1)", "timeout_static"],
  ["new OffscreenCanvas(1, 1)", "OffscreenCanvas"],
  ["RegExp(`(?<=a)b`)", "lookbehind_assertion"],
  ["RegExp(`[a--b]`,`v`)", "unicodeSets"],
  ["class A { static {} }", "initialization_blocks"],
])("the check finds %s in a built script", (code, name) => {
  expect(faultsAmong(builtUses("a.js", code)).join()).toContain(`${name}, which`);
});

test("the check refuses new syntax", () => {
  expect(() => builtUses("a.js", "{ using a = b; }")).toThrow(SyntaxError);
});

test("the check finds built-ins by their types", { timeout: 600_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-compat-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "a.ts");
  const lines = {
    "document.body.checkVisibility()": "api.Element.checkVisibility",
    "document.body.inert = true": "api.HTMLElement.inert",
    "new Set().union(new Set())": "javascript.builtins.Set.union",
    "new Map().keys().toArray()": "javascript.builtins.Iterator.toArray",
    "new Intl.Segmenter()": "javascript.builtins.Intl.Segmenter",
    "requestIdleCallback(() => [1].at(0))": "api.Window.requestIdleCallback",
  };
  writeFileSync(file, Object.keys(lines).join(";\n"));
  const faults = faultsAmong(typedUses([file], { lib: ["lib.esnext.d.ts", "lib.dom.d.ts"], types: [] }));
  expect(faults.map((fault) => /uses (\S+),/.exec(fault)?.[1])).toEqual(Object.values(lines));
});

test.each([
  "@container (width < 1px) { a { top: 0 } }",
  "@container b (width < 1em) { a { top: 0 } }",
  "@container b (width < 1px) or (height < 1px) { a { top: 0 } }",
  "a { container: b / inline-size }",
  "a:has(> b) { top: 0 }",
])("the build refuses %s, which has no fallback", (css) => {
  expect(() => postcss(cssFallbacks).process(css).css).toThrow(/old browsers/i);
});

test("the message for old browsers names the oldest, and its script needs nothing new", () => {
  const read = (name: string) => readFileSync(join(import.meta.dirname, "..", name), "utf8");
  const { safari, safari_ios, chrome, firefox } = oldest;
  expect(read("index.html")).toContain(`Safari ${safari} (iOS ${safari_ios}), Chrome ${chrome}, Firefox ${firefox}`);
  expect(() => parse(read("public/browser-check.js"), { ecmaVersion: 3 })).not.toThrow();
});

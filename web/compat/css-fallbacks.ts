// Gives the oldest browsers what Lightning CSS cannot. Those for @container and :has() rest on attributes that
// src/shell/styles/fallbacks.ts keeps. Nesting must have been undone first.
import { AtRule, Declaration, type Plugin, type Root, Rule } from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";

const withoutContainers = "not (container-type: size)";

/** Puts rules after a node, for the browsers that meet a condition of @supports. */
function addAfter(node: Rule | AtRule, params: string, ...rules: Rule[]) {
  node.after(new AtRule({ name: "supports", params, source: node.source }).append(rules));
}

function ruleOf(like: Rule, selectors: string[], declarations: Record<string, string>): Rule {
  const all = Object.entries(declarations).map(
    ([prop, value]) => new Declaration({ prop, value, source: like.source }),
  );
  return new Rule({ selectors, source: like.source }).append(...all);
}

/** The style rules as they stand, so that what is added is not visited. */
function rulesOf(parent: Root | AtRule): Rule[] {
  const rules: Rule[] = [];
  parent.walkRules((rule) => {
    if (!(rule.parent instanceof AtRule && rule.parent.name === "keyframes")) rules.push(rule);
  });
  return rules;
}

const declared = (rule: Rule, name: string) =>
  rule.nodes.findLast((node): node is Declaration => node.type === "decl" && node.prop === name)?.value;

/** Lets a variable stand in for a unit. Only browsers that lack the unit have the variable set. */
function units(declaration: Declaration) {
  const value = valueParser(declaration.value).walk((node) => {
    const size = node.type === "word" && valueParser.unit(node.value);
    if (size && ["cqw", "cqh", "dvh", "svh"].includes(size.unit)) {
      node.value = `calc(${size.number} * var(--${size.unit}, 1${size.unit}))`;
    }
  });
  declaration.value = String(value);
}

function transforms(rule: Rule) {
  const used = ["translate", "rotate", "scale"].filter((name) => declared(rule, name));
  if (used.length === 0) return;
  const steps = used.flatMap((name) => {
    const words = valueParser(declared(rule, name) ?? "").nodes.filter(({ type }) => type !== "space");
    const values = words.map((word) => valueParser.stringify(word)).join(", ");
    return values === "none" ? [] : `${name}(${values})`;
  });
  const transform = [...steps, declared(rule, "transform") ?? ""].join(" ").trim() || "none";
  addAfter(rule, "not (scale: 1)", ruleOf(rule, rule.selectors, { transform }));
}

function clipping(rule: Rule) {
  for (const name of ["overflow", "overflow-x", "overflow-y"]) {
    if (declared(rule, name) !== "clip") continue;
    addAfter(rule, "not (overflow: clip)", ruleOf(rule, rule.selectors, { overflow: "hidden" }));
  }
}

function has(rule: Rule) {
  if (!rule.selector.includes(":has(")) return;
  const selector = selectorParser((selectors) => {
    selectors.walkPseudos((pseudo) => {
      if (pseudo.value !== ":has") return;
      const parts = pseudo.first.nodes;
      if (pseudo.length > 1 || parts.some(({ type }) => type === "combinator" || type === "id")) {
        throw rule.error("For old browsers, :has() takes one compound selector with no id, such as .a[b].");
      }
      const mark = `[data-has~="${encodeURIComponent(String(pseudo.first).trim())}"]`;
      // Repeated, to weigh as much in the cascade as what it replaces.
      const weight = parts.filter(({ type }) => type !== "tag").length;
      pseudo.replaceWith(selectorParser.string({ value: mark.repeat(weight) || `:where(${mark})` }));
    });
  }).processSync(rule.selector);
  addAfter(rule, "not selector(:has(a))", rule.clone({ selector }));
}

function container(rule: Rule) {
  if (declared(rule, "container-type")) throw rule.error("For old browsers, write container: NAME / TYPE.");
  const [name, type] = declared(rule, "container")?.split(/\s*\/\s*/) ?? [];
  if (!name) return;
  if (type !== "size" && !declared(rule, "aspect-ratio")) {
    throw rule.error("Old browsers can contain only both sizes, so an inline-size container needs an aspect-ratio.");
  }
  // A container's own lengths are measured by the one outside it, so the units change at its children.
  const children = rule.selectors.map((selector) => `${selector} > *`);
  const measures = { "--cqw": `var(--${name}-cqw)`, ...(type === "size" && { "--cqh": `var(--${name}-cqh)` }) };
  const own = ruleOf(rule, rule.selectors, { contain: "size", "--container": name });
  addAfter(rule, withoutContainers, own, ruleOf(rule, children, measures));
}

/** Turns `board (1px <= width < 2px)` into `board:width>=1` and `board:width<2`. */
function boundsOf(query: AtRule): string[] {
  const [, name, conditions = ""] = /^([\w-]+) (\(.*)$/s.exec(query.params) ?? [];
  return conditions
    .replace(/min-(\w+):/g, "$1 >=")
    .replace(/max-(\w+):/g, "$1 <=")
    .replace(/\((\d+px) <(=?) (\w+)/g, "($3 >$2 $1) and ($3")
    .split(/\s+and\s+/)
    .map((condition) => {
      const bound = /^\((width|height) ([<>]=?) (\d+)px\)$/.exec(condition);
      if (bound) return `${name}:${bound.slice(1).join("")}`;
      throw query.error("For old browsers, write @container NAME (width < 1px) and (height >= 2px).");
    });
}

function containerQuery(query: AtRule) {
  const marks = boundsOf(query).map((bound) => `[data-fits~="${bound}"]`);
  const copy = query.clone({ name: "supports", params: withoutContainers });
  for (const rule of rulesOf(copy)) {
    // The condition must come before a pseudo-element.
    rule.selectors = rule.selectors.map((selector) => selector.replace(/(?=::)|$/, `:where(${marks.join("")} *)`));
  }
  query.after(copy);
}

export const cssFallbacks: Plugin = {
  postcssPlugin: "css-fallbacks",
  OnceExit(root) {
    root.walkDecls(units);
    for (const addFallback of [transforms, clipping, container, has]) rulesOf(root).forEach(addFallback);
    root.walkAtRules("container", containerQuery);
  },
};

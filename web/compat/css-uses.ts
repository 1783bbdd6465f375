import postcss, { AtRule, type Node } from "postcss";
import selectorParser from "postcss-selector-parser";
import valueParser from "postcss-value-parser";
import { feature, type Use } from "./support.ts";

/** MDN files functions under several types. */
const functionHomes = ["", "color.", "image.", "gradient.", "basic-shape.", "easing-function.", "transform-function."];

function unitPath(unit: string): string {
  if (unit.startsWith("cq")) return `css.types.length.container_query_length_units`;
  const viewport = { d: "dynamic", l: "large", s: "small" }[/^([dls])v(h|w|i|b|min|max)$/.exec(unit)?.[1] ?? ""];
  return `css.types.length.${viewport ? `viewport_percentage_units_${viewport}` : unit}`;
}

/** Whether a node is inside an @supports that asks for a feature, and not for its absence. */
const guarded = ({ parent }: Node): boolean =>
  parent instanceof AtRule && parent.name === "supports" && !parent.params.startsWith("not")
    ? true
    : Boolean(parent && guarded(parent));

/** Lists the features that a built style sheet uses. */
export function cssUses(file: string, text: string): Use[] {
  const uses: Use[] = [];
  postcss.parse(text).walk((node) => {
    if (guarded(node)) return;
    const use = (path: string) => uses.push({ path, where: `${file}: ${String(node).slice(0, 70)}` });
    if (node.type === "atrule") {
      use(`css.at-rules.${node.name}`);
      if (node.name !== "media") return;
      for (const [, name] of node.params.matchAll(/\(([\w-]+)/g)) use(`css.at-rules.media.${name}`);
      if (/[<>]/.test(node.params)) use("css.at-rules.media.range_syntax");
    } else if (node.type === "rule") {
      selectorParser()
        .astSync(node.selector)
        .walk((part) => {
          if (part.type === "nesting") use("css.selectors.nesting");
          if (part.type !== "pseudo") return;
          const path = `css.selectors.${part.value.replace(/^:+/, "")}`;
          use(String(part).includes(" of ") ? `${path}.of_syntax` : path);
        });
    } else if (node.type === "decl") {
      const property = `css.properties.${node.prop}`;
      use(property);
      valueParser(node.value).walk(({ type, value }) => {
        if (type !== "function" && type !== "word") return;
        const size = valueParser.unit(value);
        // The build's fallback for a unit looks like this.
        if (size && node.value.match(new RegExp(`var\\(--${size.unit.replace(/\W/g, "")}, ?1\\w+\\)`))) return;
        use(size ? unitPath(size.unit) : `${property}.${value}`);
        if (value === "subgrid") use("css.properties.grid-template-columns.subgrid");
        if (type !== "function") return;
        use(functionHomes.map((home) => `css.types.${home}${value}`).find(feature) ?? "");
      });
    }
  });
  return uses;
}

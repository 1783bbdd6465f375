import { relative } from "node:path";
import { parse } from "acorn";
import ts from "typescript";
import { data, feature, lacking, type Use } from "./support.ts";

const homes = ["javascript.builtins", "javascript.builtins.Intl", "api"];

/** The places where MDN may file a member of one of TypeScript's built-in types, or a global if there is no type. */
function pathsOf(name: string, type?: string): string[] {
  if (!type) return [...homes, "api.Window"].map((home) => `${home}.${name}`);
  const owner = type
    .replace(/^Readonly|Constructor$/g, "")
    .replace(/^IteratorObject$/, "Iterator")
    .replace(/^(Big)?(Uint|Int|Float)\d+(Clamped)?Array$/, "TypedArray");
  return homes.flatMap((home) => [`${home}.${owner}.${name}`, `${home}.${owner}.${name}_static`]);
}

/** Lists the built-ins that files use, as far as their types tell. */
export function typedUses(files: string[], options: ts.CompilerOptions): Use[] {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const uses: Use[] = [];

  function pathOf(node: ts.Identifier): string | undefined {
    const declarations = checker.getSymbolAtLocation(node)?.declarations ?? [];
    const builtIn = declarations.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
    if (!builtIn) return;
    const { parent } = node;
    if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) return pathsOf(node.text).find(feature);
    // TypeScript declares some members on mixins, which MDN files under the types that include them.
    const typeAndBases = (type: ts.Type): string[] => [
      type.getSymbol()?.name ?? "",
      ...(type.getBaseTypes() ?? []).flatMap(typeAndBases),
    ];
    const owners = [
      (builtIn.parent as ts.InterfaceDeclaration).name?.text ?? "",
      ...typeAndBases(checker.getTypeAtLocation(parent.expression).getNonNullableType()),
      parent.expression.getText(),
    ].filter(Boolean);
    const global = /^(window|globalThis|self)$/.test(parent.expression.getText()) ? pathsOf(node.text) : [];
    return [...owners.flatMap((owner) => pathsOf(node.text, owner)), ...global].find(feature);
  }

  for (const file of program.getSourceFiles().filter(({ fileName }) => files.includes(fileName))) {
    const visit = (node: ts.Node) => {
      if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
      const path = ts.isIdentifier(node) && pathOf(node);
      const line = () => file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (path) uses.push({ path, where: `${relative(".", file.fileName)}:${line()}` });
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return uses;
}

/** Methods of arrays and strings whose names alone give them away. */
const newMethods = new Map(
  ["Array", "String"].flatMap((type) =>
    Object.keys(data.javascript.builtins?.[type] ?? {})
      .map((name) => [name, `javascript.builtins.${type}.${name}`] as const)
      .filter(([, path]) => lacking(path).length > 0),
  ),
);

/** Lists what a built script uses, libraries and all, as far as names tell. It throws at syntax that is too new. */
export function builtUses(file: string, text: string): Use[] {
  const uses: Use[] = [];
  const use = (path: string, at: number) => uses.push({ path, where: `${file}: ${text.slice(at, at + 50)}` });
  const before: string[] = [];
  parse(text, {
    // The oldest browsers have all of ES2022 but static blocks and lookbehind.
    ecmaVersion: 2022,
    sourceType: "module",
    onToken({ type, start, end }) {
      const word = text.slice(start, end);
      const [last = "", second = "", third = ""] = before;
      if (["regexp", "string", "template"].includes(type.label) && /\(\?<[=!]/.test(word)) {
        use("javascript.regular_expressions.lookbehind_assertion", start);
      }
      // The build turns a regular expression that is too new into a call, which would throw only when it runs.
      if (/^["`]?[dgimsy]*v[dgimsy]*["`]?$/.test(word) && type.label !== "name" && before.includes("RegExp")) {
        use("javascript.builtins.RegExp.unicodeSets", start);
      }
      if (word === "{" && last === "static") use("javascript.classes.static.initialization_blocks", start);
      if (word === "(" && second.endsWith(".")) use(newMethods.get(last) ?? "", start - last.length);
      const global = last === "new" ? pathsOf(word) : last === "." && third !== "." ? pathsOf(word, second) : [];
      // Short names are the minifier's.
      if (type.label === "name" && (last === "new" ? word : second).length > 2) use(global.find(feature) ?? "", start);
      before.unshift(word);
      before.length = Math.min(before.length, 9);
    },
  });
  return uses;
}

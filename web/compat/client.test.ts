import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { build, type Rolldown } from "vite";
import { expect, test, vi } from "vitest";
import { cssUses } from "./css-uses.ts";
import { faultsAmong } from "./faults.ts";
import { builtUses, typedUses } from "./script-uses.ts";

const web = join(import.meta.dirname, "..");
const timeout = 600_000;

test("the client's sources use no built-in that the oldest browsers lack", { timeout }, () => {
  const config = JSON.parse(readFileSync(join(web, "tsconfig.json"), "utf8"));
  const { fileNames, options } = ts.parseJsonConfigFileContent({ ...config, include: ["src"] }, ts.sys, web);
  const uses = typedUses(
    fileNames.filter((name) => !/\.test\.tsx?$/.test(name)),
    options,
  );
  expect(uses.map(({ path }) => path)).toContain("api.HTMLDialogElement.showModal");
  expect(faultsAmong(uses)).toEqual([]);
});

test("the built client, with its libraries, uses nothing that the oldest browsers lack", { timeout }, async () => {
  vi.stubEnv("NODE_ENV", "production");
  const { output } = (await build({ root: web, logLevel: "warn", build: { write: false } })) as Rolldown.RolldownOutput;
  const uses = output.flatMap((file) => {
    if (file.type === "chunk") return builtUses(file.fileName, file.code);
    return file.fileName.endsWith(".css") ? cssUses(file.fileName, String(file.source)) : [];
  });
  expect(uses.map(({ path }) => path)).toEqual(
    expect.arrayContaining(["css.properties.display.grid", "javascript.builtins.Object.entries"]),
  );
  expect(faultsAmong(uses)).toEqual([]);
});

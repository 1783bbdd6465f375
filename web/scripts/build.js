// Builds the client into dist/, and into dist-site/ the parts that ../scripts/site adds to it.
// Both are committed, so that Go alone can build the program and the site. An argument names another folder to hold them.
import { join, resolve } from "node:path";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const root = join(import.meta.dirname, "..");
const into = resolve(process.argv[2] ?? root);
const shared = { root, logLevel: "warn" };
const outDir = join(into, "dist-site");

await build({ ...shared, build: { outDir: join(into, "dist"), emptyOutDir: true } });

await build({
  ...shared,
  mode: "one-file",
  plugins: [viteSingleFile()],
  logLevel: "error",
  build: { outDir, emptyOutDir: true, copyPublicDir: false, license: false },
});

for (const [name, input] of Object.entries({
  worker: "src/engine/worker.ts",
  offline: "src/offline/service-worker.ts",
})) {
  const rolldownOptions = { input: join(root, input), output: { format: "iife", entryFileNames: `${name}.js` } };
  const license = { fileName: `${name}-licences.txt` };
  await build({ ...shared, build: { outDir, emptyOutDir: false, copyPublicDir: false, license, rolldownOptions } });
}

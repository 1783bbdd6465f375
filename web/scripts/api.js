// Generates the TypeScript types of the HTTP API and of each game's JSON. With --check it only fails if any are stale.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";

const games = readdirSync("src/api/games")
  .filter((file) => file.endsWith(".schema.json"))
  .map((file) => `src/api/games/${file}`);

const jobs = [
  ["../docs/openapi.json", "-o", "src/api/schema.d.ts"],
  ...games.map((file) => [
    file,
    "-o",
    file.replace(/\.schema\.json$/, ".d.ts"),
    "--root-types",
    "--root-types-no-schema-prefix",
  ]),
];

for (const job of jobs) {
  const { status } = spawnSync("openapi-typescript", [...job, ...process.argv.slice(2)], {
    stdio: "inherit",
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exitCode = 1;
}

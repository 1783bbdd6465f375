import { execFileSync } from "node:child_process";
import { join } from "node:path";

const web = join(import.meta.dirname, "..", "..");

export const binary = join(web, ".e2e", process.platform === "win32" ? "sandtable.exe" : "sandtable");

/** Builds the client and the binary that embeds it, with seeded dice and bots. E2E_SKIP_BUILD=1 reuses the last ones. */
export default async function buildProduct() {
  if (process.env.E2E_SKIP_BUILD) return;
  const { build } = await import("vite");
  await build({ root: web, logLevel: "warn" });
  execFileSync("go", ["build", "-tags", "seeded", "-o", binary, "./cmd/sandtable"], {
    cwd: join(web, ".."),
    stdio: "inherit",
  });
}

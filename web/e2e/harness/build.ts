import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";

const web = join(import.meta.dirname, "..", "..");

export const binary = join(web, ".e2e", process.platform === "win32" ? "sandtable.exe" : "sandtable");
export const siteFolder = join(web, ".e2e", "site");

/** Writes the site. With `seeded`, its dice and bots repeat themselves. */
export function buildSite(folder: string, { seeded = true, version = "test" } = {}) {
  rmSync(folder, { recursive: true, force: true });
  const env = { ...process.env, GOFLAGS: `${process.env.GOFLAGS ?? ""} ${seeded ? "-tags=seeded" : ""}` };
  const args = ["run", "./scripts/site", "-o", folder, "-version", version];
  execFileSync("go", args, { cwd: join(web, ".."), env, stdio: ["ignore", "ignore", "inherit"] });
}

/** Builds the client, the binary and the site, with seeded dice and bots. E2E_SKIP_BUILD=1 reuses the last ones. */
export default async function buildProduct() {
  if (process.env.E2E_SKIP_BUILD) return;
  execFileSync(process.execPath, ["scripts/build.js"], { cwd: web, stdio: "inherit" });
  execFileSync("go", ["build", "-tags", "seeded", "-o", binary, "./cmd/sandtable"], {
    cwd: join(web, ".."),
    stdio: "inherit",
  });
  buildSite(siteFolder);
}

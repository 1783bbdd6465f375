import { defineConfig } from "@playwright/test";
import tests from "./playwright.config";

export default defineConfig({
  ...tests,
  projects: [
    { name: "server", testMatch: "e2e/*.bench.ts" },
    { name: "site", testMatch: "site/*.bench.ts" },
  ],
});

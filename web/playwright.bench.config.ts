import { defineConfig } from "@playwright/test";
import tests from "./playwright.config";

export default defineConfig({
  ...tests,
  workers: 1,
  projects: [
    { name: "server", testMatch: "e2e/*.bench.ts" },
    { name: "site", testMatch: "site/*.bench.ts" },
  ],
});

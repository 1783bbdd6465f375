import { defineConfig } from "vitest/config";

export default defineConfig({
  build: {
    // The content security policy allows nothing inline, data: URLs included.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },

  test: { include: ["src/**/*.test.{ts,tsx}"] },
});

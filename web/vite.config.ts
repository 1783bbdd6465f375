import nesting from "postcss-nesting";
import { defineConfig } from "vitest/config";
import { cssFallbacks } from "./compat/css-fallbacks.ts";
import { buildTargets } from "./compat/oldest.ts";

export default defineConfig(({ mode }) => ({
  css: { postcss: { plugins: [nesting(), cssFallbacks] } },

  build: {
    target: buildTargets,
    // The content security policy allows nothing inline, data: URLs included.
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },

  // Scripts and styles find each other by relative addresses, so that the same files serve under any path.
  experimental:
    mode === "one-file"
      ? {}
      : { renderBuiltUrl: (name, { hostType }) => (hostType === "html" ? `/${name}` : { relative: true }) },

  test: { include: ["{src,compat}/**/*.test.{ts,tsx}"] },
}));

import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/ui.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { addCatalogue, language } from "./i18n";
import { startRouter } from "./router";
import { reducedMotion, theme } from "./settings";

effect(() => {
  const page = document.documentElement;
  page.lang = language.value === "zh" ? "zh-Hans" : language.value;
  page.dataset.theme = theme.value;
  page.dataset.motion = reducedMotion.value ? "off" : "on";
});

async function start(app: HTMLElement) {
  startRouter();
  const modern = CSS.supports("(container-type: size) and selector(:has(a))");
  await Promise.all([addCatalogue(import.meta.glob("./locales/*.json")), modern || import("./styles/fallbacks")]);
  render(<App />, app);
}

// In a browser that is too old, browser-check.js has put a message in its place.
const app = document.getElementById("app");
if (app) void start(app);

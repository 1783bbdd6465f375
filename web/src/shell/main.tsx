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

startRouter();
void addCatalogue(import.meta.glob("./locales/*.json")).then(() => {
  render(<App />, document.getElementById("app") ?? document.body);
});

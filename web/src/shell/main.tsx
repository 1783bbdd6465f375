import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/ui.css";
import { effect } from "@preact/signals";
import { options, render } from "preact";
import { onDevice } from "../api/transport";
import { App } from "./App";
import { addCatalogue, language } from "./i18n";
import { startRouter } from "./router";
import { reducedMotion, theme } from "./settings";
import { recall } from "./storage";

// Effects would wait for the next frame, and a quick key or tap would meet the last render's listeners and focus.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

effect(() => {
  const page = document.documentElement;
  page.lang = language.value === "zh" ? "zh-Hans" : language.value;
  page.dataset.theme = theme.value;
  page.dataset.motion = reducedMotion.value ? "off" : "on";
});

async function start(app: HTMLElement) {
  startRouter();
  const modern = CSS.supports("(container-type: size) and selector(:has(a))");
  const [device] = await Promise.all([
    onDevice ? import("./device/start").then((device) => device.prepareDevice().then(() => device)) : undefined,
    addCatalogue(import.meta.glob("./locales/*.json")),
    modern || import("./styles/fallbacks"),
  ]);
  // What an earlier visit left unsent goes now, whichever page this is.
  if (recall<unknown[]>("outbox", []).length > 0) void import("./outbox/outbox").catch(() => undefined);
  render(<App>{device && <device.Notices />}</App>, app);
  device?.loadInBackground();
  if (!onDevice) void import("./player/sync").catch(() => undefined);
}

// In a browser that is too old, browser-check.js has put a message in its place.
const app = document.getElementById("app");
if (app) void start(app);

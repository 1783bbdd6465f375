import { lacking, type Use } from "./support.ts";

/** What the client may use though an old browser lacks it. A path covers all that is below it. */
const excused = [
  // css-fallbacks.ts stands in for these.
  "css.at-rules.container",
  "css.properties.container",
  "css.properties.overflow.clip",
  "css.properties.overflow-x.clip",
  "css.properties.overflow-y.clip",
  "css.properties.rotate",
  "css.properties.scale",
  "css.properties.translate",
  "css.selectors.has",
  // These only polish.
  "api.Element.ariaBusy",
  "css.at-rules.media.forced-colors",
  "css.properties.cursor",
  "css.properties.overscroll-behavior",
  "css.properties.resize",
  "css.properties.scrollbar-width",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap",
  "css.properties.word-break.auto-phrase",
  "css.properties.zoom",
  // Safari 15.4 lacks start and end in flex layout only, and the client uses these in grids.
  "css.properties.align-content.start",
  "css.properties.place-self",
  // PushToggle.tsx asks before it uses these.
  "api.Notification",
  "api.PushManager",
  "api.PushSubscription",
  "api.ServiceWorkerRegistration.pushManager",
  // speaker.ts and wakeLock.ts do without these.
  "api.Navigator.userActivation",
  "api.Navigator.vibrate",
  "api.Navigator.wakeLock",
  "api.UserActivation",
  "api.WakeLock",
  "api.WakeLockSentinel",
  // Without these the big screen stays in its window.
  "api.Document.exitFullscreen",
  "api.Document.fullscreenElement",
  "api.Element.requestFullscreen",
  // Preact's signals only use it as a key.
  "javascript.builtins.Symbol.dispose",
];

const isExcused = (path: string) =>
  /\.-(webkit|moz)-/.test(path) || excused.some((each) => `${path}.`.startsWith(`${each}.`));

/** Describes each use of a feature that one of the oldest browsers lacks. */
export function faultsAmong(uses: Use[]): string[] {
  const faults = uses.flatMap(({ path, where }) => {
    // The build adds the prefixes that CSS needs.
    const browsers = isExcused(path) ? [] : lacking(path, path.startsWith("css."));
    return browsers.length > 0 ? `${where} uses ${path}, which is not in ${browsers.join(", ")}` : [];
  });
  return [...new Set(faults)];
}

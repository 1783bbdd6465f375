import { type Language, language, languages, setLanguage, t } from "../i18n";
import { pace, soundOn, theme } from "../settings";
import { Failure } from "./Failure";
import { Segments, Toggle } from "./fields";
import { useAction } from "./hooks";

/** The choices that this browser keeps for every table. A table's menu has the mute higher up, so it goes `withoutSound`. */
export function Settings({ withoutSound }: { withoutSound?: boolean }) {
  const { error, run } = useAction();
  return (
    <div class="stack">
      <Segments
        label={t("settings.language")}
        value={language.value}
        choices={Object.entries(languages) as [Language, string][]}
        onChange={(code) => run(() => setLanguage(code))}
      />
      <Failure error={error} />
      <Segments
        label={t("settings.theme")}
        value={theme.value}
        choices={(["auto", "light", "dark"] as const).map((name) => [name, t(`settings.theme.${name}`)])}
        onChange={(name) => (theme.value = name)}
      />
      <Segments
        label={t("settings.pace")}
        value={pace.value}
        choices={(["slow", "normal", "fast", "instant"] as const).map((name) => [name, t(`settings.pace.${name}`)])}
        onChange={(name) => (pace.value = name)}
      />
      {!withoutSound && (
        <Toggle label={t("settings.sound")} value={soundOn.value} onChange={(on) => (soundOn.value = on)} />
      )}
    </div>
  );
}

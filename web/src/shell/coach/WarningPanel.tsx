import type { Schemas } from "../../api/client";
import { t } from "../i18n";
import { movesText, say } from "../stage/show";
import type { Session } from "../table/session";
import { Button } from "../ui/Button";
import { useEscape } from "../ui/escape";
import { Toggle } from "../ui/fields";
import { Panel } from "./Panel";
import { coachPart } from "./part";
import { wantsWarnings } from "./warnings";

/** What is wrong with a move that was held back, and the ways on. */
export function WarningPanel({ session, warning }: { session: Session; warning: Schemas["Warning"] }) {
  const { before, says, mend = [] } = warning;
  const { led, warnings } = session;
  const show = session.show.value;
  const off = Boolean(session.waiting.value);
  const goBack = useEscape(".coach-panel", () => warnings.dismiss());
  function stop() {
    wantsWarnings.value = false;
    goBack();
  }
  const actions = led.value ? (
    <>
      {mend.length > 0 && (
        <Button key="mend" look="primary" off={off} onClick={() => session.commit(mend)}>
          {t("warning.mend")}
        </Button>
      )}
      <Button key="back" off={off} onClick={goBack}>
        {t("warning.back")}
      </Button>
      <Button key="anyway" off={off} onClick={() => session.commit([before])}>
        {t(coachPart(show.game)?.anyway ?? "warning.play_anyway")}
      </Button>
    </>
  ) : (
    <>
      <Button key="use" onClick={() => (led.value = true)}>
        {t("warning.use")}
      </Button>
      <Button icon="close" look="quiet" label={t("ui.close")} onClick={goBack} />
    </>
  );
  const text = says ? say(show, says) : "";
  return (
    <Panel title={t("warning.title")} kind="warning" topic={text} takesFocus actions={actions}>
      <div class="coach-aside">
        <Button icon="bell" look="quiet skip" onClick={stop}>
          {t("warning.stop")}
        </Button>
      </div>
      <p class="coach-lead">{text}</p>
      {mend.length > 0 && <p>{t("warning.better", { move: movesText(show, mend) })}</p>}
    </Panel>
  );
}

export function WarningsToggle({ session }: { session: Session }) {
  return (
    <Toggle
      label={t("warning.setting")}
      help={t(session.room.value.hints_allowed ? "warning.setting.help" : "warning.setting.consent")}
      value={session.warnings.wanted.value}
      onChange={(wanted) => (wantsWarnings.value = wanted)}
    />
  );
}

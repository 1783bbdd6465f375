import { useLayoutEffect, useState } from "preact/hooks";
import type { Schemas } from "../../api/client";
import { t } from "../i18n";
import { latestText, Skip } from "../stage/Prompt";
import { type Show, say } from "../stage/show";
import { RuleLink } from "../stage/Toast";
import type { Session } from "../table/session";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useEscape } from "../ui/escape";
import { Panel } from "./Panel";
import type { PlanStep } from "./plan";
import { StepText } from "./StepText";

function Steps({ show, steps }: { show: Show; steps: PlanStep[] }) {
  return (
    <ol class="coach-steps">
      {steps.map((step) => (
        <li key={step.moves.join()}>
          <div>
            <div>
              <StepText show={show} step={step} />
            </div>
            <RuleLink rule={step.reason?.rule} />
          </div>
        </li>
      ))}
    </ol>
  );
}

/** A plan's aim and its next step, with the buttons that follow it. */
export function HintPanel({ session, plan }: { session: Session; plan: Schemas["Hint"] }) {
  const { hint, led } = session;
  const show = session.show.value;
  const moment = session.moment.value;
  const { aim, steps, then: later = [] } = plan;
  const [next] = steps;
  const topic = next?.moves.join() ?? "";
  const off = !hint.ready.value;
  const [listed, setListed] = useState(false);
  const closeList = () => setListed(false);
  useLayoutEffect(closeList, [topic]);
  const close = useEscape(".coach-panel", () => hint.close());

  const lead = led.value ? (
    <>
      <Button key="step" look="primary" off={off} onClick={() => hint.follow(steps.slice(0, 1))}>
        {t("hint.follow")}
      </Button>
      {steps.length > 1 && (
        <Button key="whole" off={off} onClick={() => hint.follow(steps)}>
          {t("plan.whole")}
        </Button>
      )}
    </>
  ) : (
    <Button key="use" onClick={() => (led.value = true)}>
      {t("plan.use")}
    </Button>
  );
  const actions = (
    <>
      {lead}
      {!next && moment.step ? (
        <Skip playback={session.playback} />
      ) : (
        <Button icon="log" look="quiet skip" off={!next} onClick={() => setListed(true)}>
          {t("plan.list")}
        </Button>
      )}
      <Button icon="close" look="quiet" label={t("plan.close")} onClick={close} />
    </>
  );
  const meanwhile = session.interactive.value ? t("hint.thinking") : latestText(show, moment);
  return (
    <>
      <Panel title={t("hint.title")} kind="hint" topic={topic} actions={actions}>
        {next && aim && <p class="coach-lead">{say(show, aim)}</p>}
        {next ? <StepText show={show} step={next} /> : <p>{meanwhile}</p>}
      </Panel>
      {listed && (
        <Dialog title={t("plan.title")} onClose={closeList}>
          {aim && <p class="coach-lead">{say(show, aim)}</p>}
          <Steps show={show} steps={steps} />
          {later.length > 0 && (
            <>
              <h3>{t("plan.then")}</h3>
              <Steps show={show} steps={later} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}

import { useLayoutEffect } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { announce } from "../ui/feedback";
import type { Playback } from "./playback";
import { type Moment, type Show, say, textsOf, toldSteps } from "./show";
import { RuleLink } from "./Toast";

/** The last thing that happened by a moment, in words. */
export function latestText(show: Show, moment: Moment): string {
  const step = toldSteps(moment).findLast((step) => textsOf(show, step).length > 0);
  return step ? textsOf(show, step).join(t("ui.between_lines")) : "";
}

/** The one sentence that says what to do now or, during playback, what is happening. */
export function Prompt({ show, moment, yours }: { show: Show; moment: Moment; yours: boolean }) {
  const { prompt } = moment.view;
  const text = prompt ? say(show, prompt) : "";
  useLayoutEffect(() => {
    if (text) announce(text);
  }, [text]);
  return (
    <>
      <p class={yours ? "prompt yours" : "prompt"}>
        <span class="prompt-text">{text || latestText(show, moment)}</span>
      </p>
      <RuleLink rule={prompt?.rule} />
    </>
  );
}

export function Skip({ playback }: { playback: Playback }) {
  return (
    <Button icon="last" look="quiet skip" onClick={() => playback.skip()}>
      {t("table.skip")}
    </Button>
  );
}

import { useEffect, useState } from "preact/hooks";
import type { Lesson } from "../game";
import { t } from "../i18n";
import { wideScreen } from "../settings";
import { Log } from "../stage/Log";
import { latestText, Skip } from "../stage/Prompt";
import { Stage } from "../stage/Stage";
import { openRule } from "../stage/show";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { afterLessons } from "./after";
import { Coach } from "./Coach";
import { markLearned } from "./progress";
import type { LessonRunner } from "./runner";

const nothing: readonly string[] = [];

export function LessonStage({ runner, lessons }: { runner: LessonRunner; lessons: Lesson[] }) {
  const { show, lesson, step } = runner;
  const moment = runner.moment.value;
  const wide = wideScreen.value;
  const [logOpen, setLogOpen] = useState(false);
  useEffect(() => () => runner.playback.pause(true), [runner]);
  useEffect(() => {
    if (!step) markLearned(show.game, lesson.id);
  }, [step]);

  const number = lessons.indexOf(lesson) + 1;
  const following = lessons[number];
  const onward = following
    ? { href: `/learn/${show.game}/${following.id}`, label: t("learn.next_lesson") }
    : afterLessons(show.game);
  const happening = moment.step && (
    <>
      <p class="prompt">
        <span class="prompt-text">{latestText(show, moment)}</span>
      </p>
      <Skip playback={runner.playback} />
    </>
  );
  // The next words wait until the moves before them have been seen.
  const coach = !moment.step && <Coach runner={runner} onward={onward} />;
  const heading = <p class="prompt yours">{t("learn.heading", { number, title: t(lesson.title) })}</p>;
  const log = <Log show={show} steps={moment.history} />;
  const controls = {
    interactive: Boolean(step?.task) && !moment.step,
    hint: runner.hint.value,
    pointed: (!moment.step && step?.point) || nothing,
    play: runner.play,
    why: runner.why,
  };
  const tools = (
    <>
      <LinkButton href={`/learn/${show.game}`} icon="learn">
        {t("learn.lessons")}
      </LinkButton>
      <Button icon="undo" off={!runner.stepBegun} onClick={() => runner.restartStep()}>
        {t("table.undo")}
      </Button>
      {!wide && (
        <Button icon="log" onClick={() => setLogOpen(true)}>
          {t("table.log")}
        </Button>
      )}
      <Button icon="book" onClick={() => (openRule.value = step?.rule ?? "")}>
        {t("manual.title")}
      </Button>
    </>
  );
  return (
    <>
      <Stage
        show={show}
        moment={moment}
        controls={controls}
        bar={wide ? happening || heading : <div class="coach-bar">{happening || coach}</div>}
        tools={tools}
        side={
          <>
            <div class="coach-side">{coach}</div>
            {log}
          </>
        }
      />
      {logOpen && (
        <Dialog title={t("table.log")} onClose={() => setLogOpen(false)}>
          {log}
        </Dialog>
      )}
    </>
  );
}

import { useEffect, useRef, useState } from "preact/hooks";
import type { LessonStep } from "../game";
import { t } from "../i18n";
import { RuleLink } from "../stage/Toast";
import { Button, LinkButton } from "../ui/Button";
import { announce } from "../ui/feedback";
import type { LessonRunner } from "./runner";

function Quiz({ quiz, onDone }: { quiz: NonNullable<LessonStep["quiz"]>; onDone(): void }) {
  const [tried, setTried] = useState<number[]>([]);
  const solved = tried.includes(quiz.right);
  const verdict = solved ? `${t("learn.right")} ${t(quiz.because)}` : tried.length > 0 ? t("learn.wrong") : "";
  const next = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (verdict) announce(verdict);
    next.current?.querySelector("button")?.focus();
  }, [tried]);
  return (
    <>
      {!solved && (
        <div class="quiz">
          {quiz.answers.map((answer, index) => (
            <Button
              key={answer}
              icon={tried.includes(index) ? "close" : undefined}
              off={tried.includes(index)}
              onClick={() => setTried([...tried, index])}
            >
              {t(answer)}
            </Button>
          ))}
        </div>
      )}
      {verdict && <p class={solved ? "verdict right" : "verdict"}>{verdict}</p>}
      {solved && (
        <div class="row actions" ref={next}>
          <Button look="primary" onClick={onDone}>
            {t("learn.next")}
          </Button>
        </div>
      )}
    </>
  );
}

/** The teacher's voice: what to read, do or answer now. `onward` is where a finished lesson leads. */
export function Coach({ runner, onward }: { runner: LessonRunner; onward: { href: string; label: string } }) {
  const { lesson, step } = runner;
  const index = runner.index.value;
  const text = step ? t(step.say) : t("learn.finished");
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    announce(text);
    panel.current?.scrollTo(0, 0);
    // When there is nothing to do on the board, the keyboard carries on from here.
    if (!step?.task)
      panel.current?.querySelector<HTMLElement>(".primary, .quiz button")?.focus({ preventScroll: true });
  }, [index]);
  const kind = !step ? "finished" : step.task ? "task" : step.quiz ? "quiz" : "read";
  return (
    <section class="coach" ref={panel} aria-label={t(lesson.title)} data-step={index} data-kind={kind}>
      <p class="coach-text">{text}</p>
      {step?.quiz ? (
        <Quiz key={index} quiz={step.quiz} onDone={() => runner.next()} />
      ) : (
        <div class="coach-actions">
          <progress max={lesson.steps.length} value={index} aria-label={t("learn.progress")} />
          <RuleLink rule={step?.rule} />
          {kind === "task" && (
            <Button key="task" icon="hint" onClick={() => runner.showMe()}>
              {t(runner.hint.value.length > 0 ? "learn.do_it" : "learn.show_me")}
            </Button>
          )}
          {kind === "read" && (
            <Button key="read" look="primary" onClick={() => runner.next()}>
              {t("learn.next")}
            </Button>
          )}
          {kind === "finished" && (
            <LinkButton look="primary" href={onward.href}>
              {onward.label}
            </LinkButton>
          )}
        </div>
      )}
    </section>
  );
}

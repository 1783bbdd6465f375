import { useEffect, useRef } from "preact/hooks";
import { language, t } from "../i18n";
import { say } from "../stage/show";
import { RuleLink } from "../stage/Toast";
import { Button, LinkButton } from "../ui/Button";
import { announce } from "../ui/feedback";
import type { PuzzleRunner } from "./runner";

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;

export interface Onward {
  href: string;
  label: string;
}

/** What to say now: a few words in bold, and then the rest. */
function wordsOf({ show, graded, remark, shown }: PuzzleRunner) {
  const { puzzle, grade, replay } = graded.value;
  const { mistake, answer } = grade;
  const [best, now] = [percent(puzzle.best), percent(grade.chance)];
  if (grade.solved) {
    const lead = t(shown ? "puzzles.finished" : "puzzles.solved", { best, obvious: percent(puzzle.obvious) });
    return { kind: "solved", lead, rest: t(`puzzle.idea.${puzzle.theme}`) };
  }
  if (remark.value === "mistake" && mistake) {
    const lead = t("puzzles.cost", { from: now, to: percent(mistake.chance) });
    return { kind: "mistake", lead, rest: say(show, mistake.why), rule: mistake.why.rule };
  }
  if (remark.value === "answer" && answer) {
    return { kind: "answer", lead: t("puzzles.answer"), rest: say(show, answer.why), rule: answer.why.rule };
  }
  if (grade.accepted === 0) return { kind: "task", lead: say(show, puzzle.goal), rest: t("puzzles.task", { best }) };
  const { prompt } = replay.view;
  return { kind: "right", lead: t("puzzles.right", { chance: now }), rest: prompt ? say(show, prompt) : "" };
}

/** The goal, and then what the engine thinks of each choice. */
export function Panel({ runner, title, onward }: { runner: PuzzleRunner; title: string; onward: Onward }) {
  const { kind, lead, rest, rule } = wordsOf(runner);
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    announce(`${lead} ${rest}`);
    // The keyboard carries on from here when its button has gone, or there is nothing more to do on the board.
    const lost = document.activeElement === document.body;
    const next = panel.current?.querySelector<HTMLElement>(".primary") ?? panel.current;
    if (lost || kind === "solved") next?.focus({ preventScroll: true });
  }, [runner.graded.value, kind]);
  return (
    <section class="puzzle-panel" ref={panel} tabIndex={-1} aria-label={title} data-kind={kind}>
      <p class="puzzle-words">
        <strong>{lead}</strong>
        {language.value === "en" && " "}
        {rest}
      </p>
      <div class="puzzle-actions">
        <span class="soft">{title}</span>
        <RuleLink rule={rule} />
        {kind === "mistake" && (
          <Button key="again" look="primary" onClick={() => runner.tryAgain()}>
            {t("puzzles.try_again")}
          </Button>
        )}
        {kind === "answer" && (
          <Button key="play" look="primary" onClick={() => runner.playAnswer()}>
            {t("puzzles.play_answer")}
          </Button>
        )}
        {kind === "solved" && (
          <LinkButton look="primary" href={onward.href}>
            {onward.label}
          </LinkButton>
        )}
      </div>
    </section>
  );
}

import { coverOf } from "../games";
import { language, t } from "../i18n";
import { hasLearned } from "../learn/progress";
import { hrefOf } from "../router";
import { DeadEnd, PendingPage } from "../ui/Failure";
import { useLoaded, useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { BriefingPage } from "./BriefingPage";
import { hasPassed, unfinishedTable } from "./results";
import { gamesOf, type Ladder, lessonsStep, loadLadder, nextStep, offerOf, puzzleStep } from "./steps";
import "../learn/learn.css";

function Step({ ladder, step }: { ladder: Ladder; step: string }) {
  const { game, lessons, scenarios } = ladder;
  const { kind, title } = offerOf(ladder, step);
  const pages: Record<string, string> = { [lessonsStep]: `/learn/${game}`, [puzzleStep]: `/puzzles/${game}` };
  const done = step === lessonsStep ? lessons.every((id) => hasLearned(game, id)) : hasPassed(game, step);
  const number = scenarios.findIndex(({ id }) => id === step) + 1;
  const mark = number || <Icon name={step === lessonsStep ? "learn" : step === puzzleStep ? "dice" : "flag"} />;
  const badge = unfinishedTable(game, step) ? "standing.playing" : done && "learn.done";
  const next = step === nextStep(ladder);
  return (
    <li>
      <a
        href={hrefOf(pages[step] ?? `/ladder/${game}/${step}`)}
        class={done ? "learned" : undefined}
        aria-current={next && "step"}
      >
        <span class="lesson-number">{done ? <Icon name="check" /> : mark}</span>
        <span class="ladder-step">
          <strong>{title}</strong>
          <small>{number ? t(`scenario.${game}.${step}.about`) : kind}</small>
        </span>
        {(badge || next) && <span class={next ? "badge strong" : "badge"}>{t(badge || "home.next")}</span>}
      </a>
    </li>
  );
}

function Steps({ ladder }: { ladder: Ladder }) {
  const title = coverOf(ladder.game)?.title[language.value];
  useTitle(`${t("learn.title")} · ${title}`);
  return (
    <Page size="narrow">
      <div class="stack">
        <div>
          <p class="soft">{t("learn.title")}</p>
          <h1>{title}</h1>
        </div>
        <p>{t("ladder.intro")}</p>
        <ol class="plain-list lessons ladder">
          {[lessonsStep, ...gamesOf(ladder), puzzleStep].map((step) => (
            <Step key={step} ladder={ladder} step={step} />
          ))}
        </ol>
        <p class="soft ladder-note">{t("ladder.our_own")}</p>
      </div>
    </Page>
  );
}

/** A game's steps or, given an id, that step's briefing. "next" is the id of the first game still to be passed. */
export default function LadderPage({ game, id }: { game: string; id: string }) {
  const loaded = useLoaded(() => loadLadder(game), [game]);
  const ladder = loaded.value;
  if (!ladder) return <PendingPage of={loaded} />;
  const step = id === "next" ? gamesOf(ladder).find((each) => !hasPassed(game, each)) : id;
  if (!step) return <Steps ladder={ladder} />;
  if (!gamesOf(ladder).includes(step)) return <DeadEnd title={t("ui.not_found")} />;
  return <BriefingPage ladder={ladder} step={step} />;
}

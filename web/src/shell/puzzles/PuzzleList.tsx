import type { Schemas } from "../../api/client";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { translate } from "../phrases";
import { hrefOf } from "../router";
import { LinkButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { outcomeOf } from "./progress";

export function PuzzleList({ game, list: { puzzles, daily } }: { game: string; list: Schemas["PuzzleList"] }) {
  const today = puzzles.find(({ id }) => id === daily);
  const solved = puzzles.filter(({ id }) => outcomeOf(game, id) === "solved").length;
  const next = puzzles.find(({ id }) => !outcomeOf(game, id));
  const todayDone = today && outcomeOf(game, today.id);
  return (
    <Page size="narrow">
      <div class="stack">
        <div>
          <p class="soft">{coverOf(game)?.title[language.value]}</p>
          <h1>{t("puzzles.title")}</h1>
        </div>
        <p>{t("puzzles.intro")}</p>
        {today && (
          <section class="puzzle-daily" aria-labelledby="puzzle-daily">
            <div>
              <h2 id="puzzle-daily">{t("puzzles.daily")}</h2>
              <p class="soft">
                {new Date().toLocaleDateString(language.value, { month: "long", day: "numeric" })} ·{" "}
                {t("puzzles.name", { number: puzzles.indexOf(today) + 1, theme: t(`puzzle.theme.${today.theme}`) })}
              </p>
              <p>{translate(today.goal)}</p>
            </div>
            <LinkButton
              href={`/puzzles/${game}/${today.id}`}
              icon={todayDone ? "check" : "play"}
              look={todayDone ? "" : "primary"}
            >
              {t(todayDone ? `puzzles.outcome.${todayDone}` : "puzzles.solve")}
            </LinkButton>
          </section>
        )}
        <div class="puzzle-count">
          <h2>{t("puzzles.rising")}</h2>
          <p class="soft">{t("puzzles.progress", { solved, all: puzzles.length })}</p>
        </div>
        <ol class="plain-list puzzle-list">
          {puzzles.map((puzzle, index) => {
            const outcome = outcomeOf(game, puzzle.id);
            return (
              <li key={puzzle.id}>
                <a
                  href={hrefOf(`/puzzles/${game}/${puzzle.id}`)}
                  data-outcome={outcome}
                  aria-current={puzzle === next && "step"}
                >
                  <strong>
                    {index + 1}
                    {outcome && <Icon name={outcome === "solved" ? "check" : "eye"} />}
                  </strong>{" "}
                  <span>{t(`puzzle.theme.${puzzle.theme}`)}</span>
                  {outcome && <span class="visually-hidden"> {t(`puzzles.outcome.${outcome}`)}</span>}
                </a>
              </li>
            );
          })}
        </ol>
        <p class="soft">{t("puzzles.grading")}</p>
      </div>
    </Page>
  );
}

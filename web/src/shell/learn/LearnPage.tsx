import type { Lesson } from "../game";
import { coverOf, loadGame } from "../games";
import { addCatalogue, language, t } from "../i18n";
import { amendAddress, here, hrefOf } from "../router";
import { LinkButton } from "../ui/Button";
import { PendingPage } from "../ui/Failure";
import { useLoaded, useTitle } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { afterLessons } from "./after";
import { LessonStage } from "./LessonStage";
import { hasLearned } from "./progress";
import { LessonRunner } from "./runner";
import "./learn.css";

async function load(game: string, id: string) {
  const client = await loadGame(game);
  const { lessons = [], catalogue = {} } = (await client.tutorial?.())?.default ?? {};
  // "next" is the first lesson that is not yet done.
  const lesson = lessons.find((each) => (id === "next" ? !hasLearned(game, each.id) : each.id === id));
  if (lesson && id === "next" && here().pathname === `/learn/${game}/next`) amendAddress(`/learn/${game}/${lesson.id}`);
  const [runner] = await Promise.all([
    lesson && LessonRunner.start(game, client, lesson),
    addCatalogue(catalogue, game),
  ]);
  return { lessons, runner };
}

function Lessons({ game, lessons }: { game: string; lessons: Lesson[] }) {
  const next = lessons.find(({ id }) => !hasLearned(game, id));
  const after = afterLessons(game);
  return (
    <Page size="narrow">
      <div class="stack">
        <div>
          <p class="soft">{t("learn.title")}</p>
          <h1>{coverOf(game)?.title[language.value]}</h1>
        </div>
        <p>{t("learn.intro")}</p>
        <ol class="plain-list lessons">
          {lessons.map((lesson, index) => {
            const done = hasLearned(game, lesson.id);
            return (
              <li key={lesson.id}>
                <a href={hrefOf(`/learn/${game}/${lesson.id}`)} class={done ? "learned" : undefined}>
                  <span class="lesson-number">{done ? <Icon name="check" /> : index + 1}</span>
                  <strong>{t(lesson.title)}</strong>
                  {done && <span class="badge">{t("learn.done")}</span>}
                  {lesson === next && <span class="badge strong">{t("learn.start")}</span>}
                </a>
              </li>
            );
          })}
        </ol>
        <div class="row">
          <LinkButton href={after.href} icon="play" look={next ? "" : "primary"}>
            {after.label}
          </LinkButton>
          <LinkButton href={`/manual/${game}`} icon="book">
            {t("manual.title")}
          </LinkButton>
        </div>
      </div>
    </Page>
  );
}

/** A game's list of lessons or, given an id, that lesson. */
export default function LearnPage({ game, id }: { game: string; id: string }) {
  const loaded = useLoaded(() => load(game, id), [game, id]);
  const runner = loaded.value?.runner;
  useTitle(`${t(runner?.lesson.title ?? "learn.title")} · ${coverOf(game)?.title[language.value]}`);
  if (!loaded.value) return <PendingPage of={loaded} />;
  const { lessons } = loaded.value;
  return runner ? <LessonStage runner={runner} lessons={lessons} /> : <Lessons game={game} lessons={lessons} />;
}

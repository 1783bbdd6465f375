// A game's way from its lessons to its puzzles, and which step of it comes next.
import { api, call, type Schemas } from "../../api/client";
import { addCatalogue, t } from "../i18n";
import { hasLearned } from "../learn/progress";
import { attempts, fullGame, ladderPart } from "./progress";
import { catchUp, hasPassed, unfinishedTable } from "./results";

export type Scenario = Schemas["Scenario"];

export interface Ladder {
  game: string;
  lessons: string[];
  scenarios: Scenario[];
}

const catalogue = import.meta.glob("./locales/*.json");

/** Loads the messages of a game's ladder. */
export async function loadWords(game: string) {
  const part = await ladderPart(game)?.();
  if (!part) throw new Error(`the game ${game} has no ladder`);
  await Promise.all([addCatalogue(catalogue), addCatalogue(part.catalogue)]);
  return part;
}

export async function loadLadder(game: string): Promise<Ladder> {
  const [{ lessons }, { scenarios }] = await Promise.all([
    loadWords(game),
    call(api.GET("/api/games/{game}/scenarios", { params: { path: { game } } })),
    catchUp(),
  ]);
  return { game, lessons, scenarios };
}

/** One of the texts of a scenario, or of the full game. */
export const textOf = (game: string, step: string, text: "title" | "story" | "goal" | "idea") =>
  t(`scenario.${game}.${step}.${text}`);

/** The steps that are played at a table, in order. */
export const gamesOf = ({ scenarios }: Ladder) => [...scenarios.map(({ id }) => id), fullGame];

/** The steps that are not. */
export const lessonsStep = "lessons";
export const puzzleStep = "puzzle";

/**
 * Goes on from the step that was tried last: that step until it is finished and passed, and then the next one
 * that is not. What was skipped comes up only after the full game, and before the puzzles.
 */
export function nextStep(ladder: Ladder): string {
  const { game, lessons } = ladder;
  const steps = gamesOf(ladder);
  const tried = attempts.value.findLast((attempt) => attempt.game === game && steps.includes(attempt.step));
  const open = (step: string) => !hasPassed(game, step) || unfinishedTable(game, step);
  const onward = tried && steps.slice(steps.indexOf(tried.step)).find(open);
  if (onward) return onward;
  if (!lessons.every((id) => hasLearned(game, id))) return lessonsStep;
  return steps.find(open) ?? puzzleStep;
}

export interface Offer {
  /** Such as "Scenario 2 of 5". */
  kind: string;
  title: string;
  action: string;
  href: string;
}

/** What to call a step, and where it leads: to an unfinished game, if it has one. */
export function offerOf(ladder: Ladder, step: string): Offer {
  const { game, lessons, scenarios } = ladder;
  if (step === puzzleStep) {
    const title = t("home.puzzle");
    return { kind: t("ladder.every_day"), title, action: t("ladder.solve"), href: `/puzzles/${game}` };
  }
  if (step === lessonsStep) {
    const done = lessons.filter((id) => hasLearned(game, id)).length;
    const kind = t("ladder.lessons_done", { done, total: lessons.length });
    return { kind, title: t("home.lessons"), action: t("home.continue"), href: `/learn/${game}/next` };
  }
  const number = gamesOf(ladder).indexOf(step) + 1;
  const table = unfinishedTable(game, step);
  return {
    kind: step === fullGame ? t("ladder.whole_map") : t("ladder.number", { number, total: scenarios.length }),
    title: textOf(game, step, "title"),
    action: t(table ? "home.continue" : "ladder.to_briefing"),
    href: table ? `/t/${table}` : `/ladder/${game}/${step}`,
  };
}

import { t } from "../i18n";
import { ladderPart } from "../ladder/progress";

/** Where the lessons lead: to the game's scenarios if it has any. */
export const afterLessons = (game: string) =>
  ladderPart(game)
    ? { href: `/ladder/${game}/next`, label: t("learn.scenario") }
    : { href: `/new/${game}`, label: t("learn.play") };

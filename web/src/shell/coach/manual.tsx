import type { ManualSection } from "../game";
import { t } from "../i18n";
import { coachPart, loadCoach } from "./part";

/** The manual's section on the coach, for a game that has one of its own. */
export async function coachSection(game: string): Promise<ManualSection | undefined> {
  const part = coachPart(game);
  if (!part) return;
  await loadCoach(game);
  const Body = () => (
    <>
      <p>{t("coach.manual.hint")}</p>
      <p>{t("coach.manual.warn")}</p>
      <p>{t("coach.manual.fair")}</p>
      <p>{t("coach.manual.after")}</p>
      {part.strongPlay && <p>{t("chances.strong")}</p>}
    </>
  );
  return { id: "coach", title: "coach.manual.title", Body };
}

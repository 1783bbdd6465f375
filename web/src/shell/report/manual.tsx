import type { ManualSection } from "../game";
import { addCatalogue, t } from "../i18n";

/** The manual's section on reports, for a game that has them. */
export async function reportSection(): Promise<ManualSection> {
  await addCatalogue(import.meta.glob("./locales/*.json"));
  const Body = () => (
    <>
      <p>{t("report.manual.make")}</p>
      <p>{t("report.manual.save")}</p>
      <p>{t("report.manual.review")}</p>
    </>
  );
  return { id: "report", title: "report.title", Body };
}

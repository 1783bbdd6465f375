import { useMemo } from "preact/hooks";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import type { Edits } from "./edits";
import type { Report } from "./load";
import { Writing } from "./Passage";
import "./article.css";

interface Props {
  report: Report;
  edits: Edits;
  change?(id: string, text?: string): void;
}

/** The report itself, as it is shown and as it is saved. */
export function Article({ report, edits, change }: Props) {
  const { Sheet } = report.reporter;
  // Typing must not draw every map again.
  const sheet = useMemo(() => <Sheet played={report.played()} />, [report, language.value]);
  return (
    <article class={`report report-${report.game}`} lang={language.value}>
      <Writing.Provider value={{ edits, change }}>{sheet}</Writing.Provider>
      <footer class="report-foot">{t("report.foot", { game: coverOf(report.game)?.title[language.value] })}</footer>
    </article>
  );
}

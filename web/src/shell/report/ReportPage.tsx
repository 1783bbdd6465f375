import { useState } from "preact/hooks";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { fileSubject, tableSubject } from "../review/load";
import OpenRecord from "../review/OpenRecord";
import { Button, LinkButton } from "../ui/Button";
import { DeadEnd, PendingPage } from "../ui/Failure";
import { confirm } from "../ui/feedback";
import { useLoaded, useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";
import { Article } from "./Article";
import { limits, useEdits } from "./edits";
import { loadReport, mostReportedMoves, type Report } from "./load";
import { Saving } from "./Saving";
import "./report.css";

function Reporting({ report, review }: { report: Report; review: string }) {
  const { edits, unstored, change, restoreAll } = useEdits(report.key);
  const [editing, setEditing] = useState(false);
  const [saving, setSaving] = useState(false);
  useTitle(`${t("report.title")} · ${coverOf(report.game)?.title[language.value]}`);
  async function restore() {
    if (await confirm(t("report.restore_all.question"), t("report.restore_all"))) restoreAll();
  }
  return (
    <Page size="full">
      <div class="report-tools">
        {editing ? (
          <>
            <Button icon="undo" off={Object.keys(edits).length === 0} onClick={restore}>
              {t("report.restore_all")}
            </Button>
            <Button icon="check" look="primary" onClick={() => setEditing(false)}>
              {t("report.done")}
            </Button>
          </>
        ) : (
          <>
            <LinkButton href={review} icon="chart">
              {t("review.title")}
            </LinkButton>
            <Button icon="edit" onClick={() => setEditing(true)}>
              {t("report.edit")}
            </Button>
            <Button icon="download" look="primary" onClick={() => setSaving(true)}>
              {t("report.save")}
            </Button>
          </>
        )}
        {unstored && (
          <p class="failure" role="alert">
            {t("report.unstored")}
          </p>
        )}
      </div>
      {editing && <p class="report-limits soft">{t("report.limits", limits)}</p>}
      <Article report={report} edits={edits} change={editing ? change : undefined} />
      {saving && <Saving report={report} edits={edits} onClose={() => setSaving(false)} />}
    </Page>
  );
}

/** The report of a table's game, or of a record that was opened from a file. */
export default function ReportPage({ id, fromFile }: { id: string; fromFile: boolean }) {
  const loaded = useLoaded(async () => {
    const subject = await (fromFile ? fileSubject(id) : tableSubject(id));
    return subject && loadReport(subject);
  }, [id]);
  const review = fromFile ? `/review/${id}` : `/t/${id}/review`;
  const report = loaded.value;
  if (report === undefined) return <PendingPage of={loaded} />;
  if (report === null) return <OpenRecord missing />;
  if (typeof report !== "string") return <Reporting report={report} review={review} />;
  return (
    <DeadEnd title={t("report.title")}>
      <p>{t(`report.none.${report}`, { limit: mostReportedMoves })}</p>
      <LinkButton href={review} icon="chart">
        {t("review.title")}
      </LinkButton>
    </DeadEnd>
  );
}

import { coverOf } from "../../games";
import { language, t } from "../../i18n";
import { fileSubject, tableSubject } from "../../review/load";
import OpenRecord from "../../review/OpenRecord";
import type { Subject } from "../../review/subject";
import { address } from "../../router";
import { LinkButton } from "../../ui/Button";
import { DeadEnd, PendingPage } from "../../ui/Failure";
import { useLoaded, useTitle } from "../../ui/hooks";
import { Page } from "../../ui/Page";
import { loadCoach } from "../part";
import { DebriefStage } from "./DebriefStage";
import { DebriefRunner } from "./runner";

function Debrief({ subject, home }: { subject: Subject; home: string }) {
  const runner = useLoaded(async () => {
    const asked = address.peek().searchParams;
    const seat = subject.seats.find((each) => each === asked.get("as")) ?? subject.viewers[0] ?? "";
    const record = (await subject.record?.()) ?? {};
    return DebriefRunner.start(subject, record, seat, Number(asked.get("decision")) - 1);
  }, [subject]);
  useTitle(`${t("debrief.title")} · ${coverOf(subject.game)?.title[language.value]}`);
  if (runner.value) return <DebriefStage runner={runner.value} home={home} />;
  if (runner.error) return <PendingPage of={runner} />;
  return (
    <Page>
      <p role="status">{t("debrief.thinking")}</p>
    </Page>
  );
}

/** The coach's look back at a table's game, or at a record that was opened from a file. */
export default function DebriefPage({ id, fromFile }: { id: string; fromFile: boolean }) {
  const loaded = useLoaded(async () => {
    const subject = await (fromFile ? fileSubject(id) : tableSubject(id));
    if (subject) await loadCoach(subject.game);
    return subject;
  }, [id]);
  const subject = loaded.value;
  if (subject === null) return <OpenRecord missing />;
  if (!subject) return <PendingPage of={loaded} />;
  if (subject.table && !subject.end.over) {
    return (
      <DeadEnd title={t("debrief.not_over")}>
        <LinkButton href={subject.table}>{t("review.to_table")}</LinkButton>
      </DeadEnd>
    );
  }
  return <Debrief subject={subject} home={subject.table ?? `/review/${id}`} />;
}

import { useEffect, useState } from "preact/hooks";
import { Gauges } from "../charts/Gauges";
import { EndLink, hasLost } from "../coach/EndLink";
import { listOf, t } from "../i18n";
import { ScenarioEnd } from "../ladder/AtTable";
import { scenarioAt } from "../ladder/progress";
import { PlayAgain } from "../next/PlayAgain";
import { recordMoves, saveTableRecord } from "../review/record";
import { say } from "../stage/show";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure, Pending } from "../ui/Failure";
import { useAction, useLoaded } from "../ui/hooks";
import { DiceCheck } from "./DiceCheck";
import { fetchSample } from "./history";
import { SendGame } from "./SendGame";
import type { Session } from "./session";

/** How many milliseconds the buttons wait, at most, for the parts that would push them about. */
const longestWait = 2000;

function headline(session: Session): string {
  const { winners, seat } = session.feed.value.view;
  if (winners.length === 0) return t("end.nobody");
  if (session.feeds.length === 1 && seat && winners.includes(seat)) return t("end.you_win");
  return t("end.winner", { names: listOf(winners.map(session.show.value.setting.seatName)) });
}

/** Who won and why, how the game went, and what to do next. */
export function EndScreen({ session, onClose }: { session: Session; onClose(): void }) {
  const { id, view } = session.feed.value;
  const show = session.show.value;
  const action = useAction();
  const { error, run } = action;
  const sample = useLoaded(() => fetchSample(id, view.moves), [id]);
  const [early, setEarly] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setEarly(false), longestWait);
    return () => clearTimeout(timer);
  }, []);
  const scenario = scenarioAt(id);
  // After a loss the coach leads, and the ways to play again step back.
  const lost = hasLost(session);
  const look = lost ? "" : "primary";
  return (
    <Dialog wide title={headline(session)} onClose={onClose}>
      {view.prompt && <p class="end-reason">{say(show, view.prompt)}</p>}
      <div class="end-actions" data-early={early || undefined}>
        {lost && <EndLink session={session} />}
        {scenario ? (
          <ScenarioEnd attempt={scenario} winners={view.winners} look={look} />
        ) : (
          <PlayAgain session={session} action={action} look={look} />
        )}
        {!lost && <EndLink session={session} />}
        <LinkButton href={`/t/${id}/review`} icon="chart">
          {t("review.title")}
        </LinkButton>
        {show.client.report && (
          <LinkButton href={`/t/${id}/report`} icon="book">
            {t("report.title")}
          </LinkButton>
        )}
        <SendGame session={session} />
        <Button icon="download" onClick={() => run(() => saveTableRecord(id, show.game))}>
          {t("review.download")}
        </Button>
        <LinkButton href="/" icon="home">
          {t("ui.home")}
        </LinkButton>
      </div>
      {session.party && <session.party.Evening session={session} />}
      {session.talk && <session.talk.components.LastWords talk={session.talk} />}
      {view.moves > recordMoves && <p class="soft">{t("review.record_cut", { limit: recordMoves })}</p>}
      <Failure error={error} />
      {sample.value ? <Gauges show={show} steps={sample.value} /> : <Pending of={sample} />}
      <DiceCheck id={id} />
    </Dialog>
  );
}

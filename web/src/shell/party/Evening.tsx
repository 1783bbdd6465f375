import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { playSound } from "../sound/speaker";
import type { Session } from "../table/session";
import { Button } from "../ui/Button";
import { Failure } from "../ui/Failure";
import { confirm } from "../ui/feedback";
import { useAction } from "../ui/hooks";
import { endEvening } from "./calls";
import { Podium, podiumTitle, Scores } from "./Scores";
import { standingsOf } from "./standings";

/** The running score after a game, and the podium once somebody has called for it. */
export function Evening({ session }: { session: Session }) {
  const { evening, seats, rematch } = session.room.value;
  const show = session.show.value;
  const feed = session.feed.value;
  const { busy, error, run } = useAction();
  const ended = Boolean(evening?.ended);
  const section = useRef<HTMLElement>(null);
  const was = useRef(ended);
  useEffect(() => {
    if (ended && !was.current) playSound("fanfare");
    if (ended) section.current?.scrollIntoView({ block: "nearest" });
    was.current = ended;
  }, [ended]);
  // One game against bots is no evening.
  if (!evening || (evening.game === 1 && seats.filter(({ kind }) => kind === "human").length < 2)) return null;

  const standings = standingsOf(session);
  async function end() {
    if (await confirm(t(rematch ? "evening.end_despite" : "evening.end_question"), t("evening.end")))
      await run(() => endEvening(feed));
  }
  return (
    <section class="evening stack" ref={section}>
      {ended && (
        <>
          <h3 aria-live="polite">{podiumTitle({ show, standings })}</h3>
          <Podium show={show} standings={standings} />
        </>
      )}
      <Scores show={show} standings={standings} games={evening.game} />
      {!ended && feed.seat && (
        <Button icon="flag" off={busy} onClick={end}>
          {t("evening.end")}
        </Button>
      )}
      <Failure error={error} />
      <details class="soft fine-print">
        <summary>{t("evening.how")}</summary>
        {t(session.client.party?.scoring ?? "")}
      </details>
    </section>
  );
}

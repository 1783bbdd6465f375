import { useEffect, useState } from "preact/hooks";
import { api, call, type Schemas } from "../../api/client";
import { t } from "../i18n";
import { paragraph } from "../phrases";
import { phaseStart, type Show, say } from "../stage/show";
import { Banner } from "../table/Banner";
import type { Session } from "../table/session";
import { Button } from "../ui/Button";
import { useAction } from "../ui/hooks";
import { useUnsent } from "../unsent";
import { goBackWithHint } from "./goBack";
import { wantsWarnings } from "./warnings";

/** It gives no figure, which a player would take for their own chance on going back. */
export const turnedText = (show: Show, { when }: Schemas["TurnedPoint"]) =>
  t("lost.turned", { when: when ? say(show, when) : "" });

/** Says once that a seat's game is as good as lost. It goes at the seat's next move. */
export function Lost({ session }: { session: Session }) {
  const feed = session.feed.value;
  const show = session.show.value;
  const { view, steps } = feed.sight.value;
  const [told, setTold] = useUnsent<boolean>(feed.place, "told lost");
  const [standing, setStanding] = useState<Schemas["SeatStanding"]>();
  const [askedIn, setAskedIn] = useState<number>();
  const { busy, run } = useAction();

  const phase = phaseStart(show, steps)?.n;
  const playing = steps.some(({ by }) => by === feed.seat) && !session.client.isOut?.(view.state, feed.seat ?? "");
  const wanted = !told && playing && wantsWarnings.value !== false && view.table.hints_allowed;
  const due = wanted && session.interactive.value && !session.waiting.value && askedIn !== phase;
  useEffect(() => {
    if (!due) return;
    setAskedIn(phase);
    const stillAsked = session.stillAt(feed);
    call(api.GET("/api/tables/{id}/standing", feed.at)).then(
      (answer) => {
        if (!answer.lost || !stillAsked() || session.waiting.peek() || session.feed.peek() !== feed) return;
        setTold(true);
        setStanding(answer);
      },
      // It is asked again in the next phase.
      () => undefined,
    );
  }, [due, phase]);

  if (standing?.version !== view.version) return null;
  const { turned } = standing;
  const more = turned ? turnedText(show, turned) : session.client.secretive && t("lost.later");
  return (
    <Banner look="coach-lost" text={paragraph(t("lost.says"), more)}>
      <div class="row">
        {turned && (
          <Button off={busy} onClick={() => run(() => session.attempt(() => goBackWithHint(view.table, turned.at)))}>
            {t("lost.go_back")}
          </Button>
        )}
        <Button onClick={() => setStanding(undefined)}>{t("lost.play_on")}</Button>
      </div>
    </Banner>
  );
}

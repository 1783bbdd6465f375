import { useState } from "preact/hooks";
import { Lost } from "../coach/Lost";
import { listOf, t } from "../i18n";
import { stalled } from "../outbox/outbox";
import { say } from "../stage/show";
import { Button } from "../ui/Button";
import { useAction } from "../ui/hooks";
import { skipToEnd, startAgain } from "./again";
import { Banner } from "./Banner";
import { setConsent } from "./HintConsent";
import type { Session } from "./session";

export function Offline({ session }: { session: Session }) {
  const stuck = stalled.value.find(({ key }) => key === session.waiting.value?.key);
  if (stuck?.why)
    return <Banner look="offline" text={t("table.put_off", { why: say(session.show.value, stuck.why) })} />;
  const online = !stuck && session.feeds.every((feed) => feed.online.value);
  return online ? null : <Banner look="offline" text={t("table.offline")} />;
}

/** For a player who is out of a game that goes on. */
function Out({ session }: { session: Session }) {
  const [watching, setWatching] = useState(false);
  const { run } = useAction();
  const { state, over } = session.moment.value.view;
  const { talk, client } = session;
  const { seats, party, held } = session.room.value;
  const out = session.feeds.every(({ seat }) => seat && client.isOut?.(state, seat));
  const again = (look?: string) => (
    <Button look={look} onClick={() => run(() => session.attempt(() => startAgain(session)))}>
      {t("out.again")}
    </Button>
  );
  if (over) return null;
  const speaker = talk?.speaker.value;
  // Left to themselves, bots have finished before a bet could be made. A table that is held needs the way to its end.
  if (talk && speaker && !held && !session.hurried.value) {
    const isOut = (seat: string) => client.isOut?.(talk.state.value, seat);
    if (party?.in_step || seats.some(({ seat, kind }) => kind === "human" && !isOut(seat) && seat !== speaker)) {
      return isOut(speaker) ? (
        <talk.components.Gallery key={speaker} talk={talk} seat={speaker}>
          {out && !party?.in_step && again()}
        </talk.components.Gallery>
      ) : null;
    }
  }
  if (!out || watching || party?.in_step) return null;
  if (session.hurried.value) return <Banner text={t("out.hurrying")} />;
  return (
    <Banner text={t("out.text")}>
      <div class="row">
        <Button onClick={() => setWatching(true)}>{t("out.watch")}</Button>
        <Button onClick={() => session.attempt(() => skipToEnd(session))}>{t("out.skip")}</Button>
        {again("primary")}
      </div>
    </Banner>
  );
}

function HintRequest({ session }: { session: Session }) {
  const [declined, setDeclined] = useState(false);
  const { view } = session.feed.value;
  const askers = view.table.seats.filter(({ kind, hints, left }) => kind === "human" && hints && !left);
  if (declined || view.over || !view.preferences || view.preferences.hints || askers.length === 0) return null;
  const names = listOf(askers.map(({ seat }) => session.show.value.setting.seatName(seat)));
  return (
    <Banner text={t("hint.asked", { names })}>
      <Button onClick={() => session.attempt(() => setConsent(session, true))}>{t("hint.allow")}</Button>
      <Button onClick={() => setDeclined(true)}>{t("hint.decline")}</Button>
    </Banner>
  );
}

/** What a player should know besides the game itself. */
export function Banners({ session }: { session: Session }) {
  const feed = session.feed.value;
  const step = session.playback.current.value?.step;
  const catchingUp = step && step.n <= (session.missed.value?.to ?? 0);
  return (
    <>
      <Offline session={session} />
      {catchingUp && <Banner text={t("table.since_you_left")} />}
      {feed.view.preferences?.stand_in && !feed.view.over && (
        <Banner text={t(feed.view.table.held ? "stand_in.held" : "stand_in.playing")}>
          <Button look="primary" onClick={() => session.attempt(() => feed.prefer({ stand_in: "" }))}>
            {t("stand_in.take_back")}
          </Button>
        </Banner>
      )}
      {session.online && <session.online.OnlineBanners session={session} />}
      <Lost key={feed.place} session={session} />
      <Out session={session} />
      <HintRequest session={session} />
    </>
  );
}

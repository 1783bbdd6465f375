import { closeGate } from "../gate";
import { t } from "../i18n";
import type { Outgoing } from "../outbox/outbox";
import { Prompt, Skip } from "../stage/Prompt";
import { movesText } from "../stage/show";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Clock } from "./Clock";
import type { Session } from "./session";

function Sending({ session, outgoing: { seat, request } }: { session: Session; outgoing: Outgoing }) {
  const named = request.kind === "moves" ? movesText(session.show.value, request.moves) : t(`table.${request.kind}`);
  const what = session.shows(seat) && named;
  return (
    <p class="sending">
      <Icon name="clock" />
      <span>{what ? t("table.sending", { what }) : t("table.sending_move")}</span>
    </p>
  );
}

/** What to do now, or what is being waited for. */
export function Bar({ session }: { session: Session }) {
  const moment = session.moment.value;
  const waiting = session.waiting.value;
  const show = session.show.value;
  const next = session.next.value;
  const playing = session.playback.current.value;
  return (
    <>
      {next || (session.room.value.paused && !playing) ? (
        <p class="prompt">
          <span>{next ? t("cover.next", { name: show.setting.seatName(next.seat ?? "") }) : t("standing.paused")}</span>
        </p>
      ) : (
        <Prompt show={show} moment={moment} yours={session.interactive.value} />
      )}
      {waiting && <Sending session={session} outgoing={waiting} />}
      <Clock feed={session.feed.value} />
      {playing && !session.room.value.party?.in_step && <Skip playback={session.playback} />}
      {next && (
        <Button icon="eye" look="quiet skip hand-over" onClick={closeGate}>
          {t("cover.hide_now")}
        </Button>
      )}
    </>
  );
}

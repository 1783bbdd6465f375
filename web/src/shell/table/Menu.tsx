import { useState } from "preact/hooks";
import { onDevice } from "../../api/transport";
import { coachPart } from "../coach/part";
import { WarningsToggle } from "../coach/WarningPanel";
import { closeGate } from "../gate";
import { t } from "../i18n";
import { TableName } from "../ladder/AtTable";
import type { OnlinePart } from "../online/Dialogs";
import { MuteButton } from "../sound/MuteButton";
import { openRule } from "../stage/show";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure, Pending } from "../ui/Failure";
import { confirm } from "../ui/feedback";
import { Toggle } from "../ui/fields";
import { useAction, useLoaded } from "../ui/hooks";
import { Settings } from "../ui/Settings";
import { BigScreenDialog } from "./BigScreenDialog";
import { HintToggle } from "./HintConsent";
import { loadOnline } from "./open";
import { SendGame } from "./SendGame";
import type { Session } from "./session";

interface Props {
  session: Session;
  onClose(): void;
}

const isAlone = ({ room }: Session) =>
  room.value.seats.filter(({ kind, left }) => kind === "human" && !left).length === 1;

function StandIn({ session, onClose }: Props) {
  const alone = isAlone(session);
  const [returning, setReturning] = useState(!alone);
  const choose = (stand_in: string) => {
    onClose();
    void session.attempt(() => session.feed.peek().prefer({ stand_in, returning }));
  };
  return (
    <Dialog title={t(alone ? "stand_in.finish" : "stand_in.title")} onClose={onClose}>
      <p>{t(alone ? "stand_in.alone" : "stand_in.text")}</p>
      {!alone && (
        <Toggle
          label={t("stand_in.returning")}
          help={t("stand_in.returning_help")}
          value={returning}
          onChange={setReturning}
        />
      )}
      <div class="stack">
        {["novice", "easy", "normal", "hard"].map((level) => (
          <Button key={level} icon="bot" onClick={() => choose(level)}>
            {t("seat.bot_level", { level: t(`level.${level}`) })}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

/** A game against bots loads the dialogs about other devices only now. */
function Online({ part, session, onClose }: Props & { part: OnlinePart }) {
  const loaded = useLoaded(loadOnline, []);
  const online = session.online ?? loaded.value;
  if (online) return <online.OnlineDialog part={part} session={session} onClose={onClose} />;
  return (
    <Dialog title={t("table.menu")} onClose={onClose}>
      <Pending of={loaded} />
    </Dialog>
  );
}

/** How the seat at the screen is played. */
function SeatOptions({ session }: { session: Session }) {
  const feed = session.feed.value;
  const { alwaysPass } = session.client;
  const { error, run } = useAction();
  return (
    <div>
      {alwaysPass && !feed.view.table.party && (
        <Toggle
          label={t(alwaysPass.label)}
          help={t(alwaysPass.reveals)}
          value={feed.view.preferences?.always_pass ?? false}
          onChange={(always_pass) => run(() => feed.prefer({ always_pass }))}
        />
      )}
      <Failure error={error} />
      {feed.view.table.seats.filter(({ kind }) => kind === "human").length > 1 && <HintToggle session={session} />}
      {coachPart(feed.view.table.game) && <WarningsToggle session={session} />}
      {!onDevice && session.online && <session.online.PushToggle session={session} />}
    </div>
  );
}

export function Menu({ session, onClose }: Props) {
  const [part, setPart] = useState<OnlinePart | "stand_in" | "screen">();
  const feed = session.feed.value;
  const { id, seat } = feed;
  const playing = seat !== null && !feed.view.over;
  const resignation = playing && session.client.resignation?.(seat);
  const closeAnd = (action: () => unknown) => () => {
    onClose();
    action();
  };

  async function resign(move: string) {
    const name = session.client.seatLabel(seat ?? "");
    if (await confirm(t("table.resign_question", { name }), t("table.resign"))) await session.resign(feed, move);
  }

  if (part === "stand_in") return <StandIn session={session} onClose={onClose} />;
  if (part === "screen") return <BigScreenDialog session={session} onClose={onClose} />;
  if (part) return <Online part={part} session={session} onClose={onClose} />;
  return (
    <Dialog title={t("table.menu")} onClose={onClose}>
      <TableName session={session} />
      <div class="menu-list">
        <LinkButton href="/" icon="home">
          {t("ui.home")}
        </LinkButton>
        <MuteButton />
        <Button icon="book" onClick={closeAnd(() => (openRule.value = ""))}>
          {t("manual.title")}
        </Button>
        <LinkButton href={`/t/${id}/review`} icon="chart">
          {t("review.title")}
        </LinkButton>
        {(feed.view.over || !session.client.secretive) && <SendGame session={session} />}
        {session.client.party?.screen && (
          <Button icon="eye" onClick={() => setPart("screen")}>
            {t("table.big_screen")}
          </Button>
        )}
        {!onDevice && (
          <Button icon="people" onClick={() => setPart("watch")}>
            {t("share.watch")}
          </Button>
        )}
        {seat && !onDevice && (
          <Button icon="phone" onClick={() => setPart("carry")}>
            {t("share.carry")}
          </Button>
        )}
        {session.online && (seat ? !isAlone(session) : !feed.view.over) && !onDevice && (
          <Button icon="person" onClick={() => setPart(seat ? "people" : "lost")}>
            {t(seat ? "people.title" : "lost.mine")}
          </Button>
        )}
        {playing && (
          <Button icon="bot" onClick={() => setPart("stand_in")}>
            {t(isAlone(session) ? "stand_in.finish" : "stand_in.title")}
          </Button>
        )}
        {session.needsCover && (
          <Button icon="eye" onClick={closeGate}>
            {t("cover.now")}
          </Button>
        )}
        {resignation && (
          <Button icon="flag" look="danger" onClick={closeAnd(() => resign(resignation))}>
            {t("table.resign")}
          </Button>
        )}
      </div>
      {playing && <SeatOptions session={session} />}
      <Settings withoutSound />
    </Dialog>
  );
}

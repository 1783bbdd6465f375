import { useState } from "preact/hooks";
import { onDevice } from "../../api/transport";
import { coachPart } from "../coach/part";
import { WarningsToggle } from "../coach/WarningPanel";
import { closeGate } from "../gate";
import { t } from "../i18n";
import { TableName } from "../ladder/AtTable";
import { openRule } from "../stage/show";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { confirm } from "../ui/feedback";
import { Toggle } from "../ui/fields";
import { useAction } from "../ui/hooks";
import { Settings } from "../ui/Settings";
import { Handout } from "./Handout";
import { HintToggle } from "./HintConsent";
import { carryingLink } from "./open";
import { PushToggle } from "./PushToggle";
import { SendGame } from "./SendGame";
import type { Session } from "./session";

interface Props {
  session: Session;
  onClose(): void;
}

function StandIn({ session, onClose }: Props) {
  const choose = (level: string) => {
    onClose();
    void session.attempt(() => session.feed.peek().prefer({ stand_in: level }));
  };
  return (
    <Dialog title={t("stand_in.title")} onClose={onClose}>
      <p>{t("stand_in.text")}</p>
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

/** How the seat at the screen is played. */
function SeatOptions({ session }: { session: Session }) {
  const feed = session.feed.value;
  const { alwaysPass } = session.client;
  const { error, run } = useAction();
  return (
    <div>
      {alwaysPass && (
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
      {!onDevice && <PushToggle session={session} />}
    </div>
  );
}

export function Menu({ session, onClose }: Props) {
  const [part, setPart] = useState<"carry" | "watch" | "stand_in">();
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
  if (part) {
    const link = (origin: string) => (part === "carry" ? carryingLink(origin, feed) : `${origin}/t/${id}`);
    return (
      <Dialog key={part} title={t(`share.${part}`)} onClose={onClose}>
        <p>{t(`share.${part}_text`)}</p>
        <Handout label={t("share.link")} link={link} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("table.menu")} onClose={onClose}>
      <TableName session={session} />
      <div class="menu-list">
        <LinkButton href="/" icon="home">
          {t("ui.home")}
        </LinkButton>
        <Button icon="book" onClick={closeAnd(() => (openRule.value = ""))}>
          {t("manual.title")}
        </Button>
        <LinkButton href={`/t/${id}/review`} icon="chart">
          {t("review.title")}
        </LinkButton>
        {(feed.view.over || !session.client.secretive) && <SendGame session={session} />}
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
        {playing && (
          <Button icon="bot" onClick={() => setPart("stand_in")}>
            {t("stand_in.title")}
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
      <Settings />
    </Dialog>
  );
}

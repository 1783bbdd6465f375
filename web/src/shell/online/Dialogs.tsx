// The parts of a table's menu that are about other people and other devices.
import { t } from "../i18n";
import { MuteToggles } from "../table/Mute";
import { carryingLink } from "../table/open";
import type { Session } from "../table/session";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { askToClaim, claimableFrom } from "./absence";
import { propose } from "./calls";
import { Handout } from "./Handout";
import { LostSeatDialog } from "./LostSeat";

export type OnlinePart = "carry" | "watch" | "people" | "lost";

interface Props {
  session: Session;
  onClose(): void;
}

function People({ session, onClose }: Props) {
  const { id, view } = session.feed.value;
  const { paused, invite } = view.table;
  /** Everybody at this screen proposes it, but for any who are out of the game. */
  const ask = (kind: "pause" | "abandon") => () => {
    onClose();
    void session.attempt(async () => {
      const failures = [];
      for (const feed of session.feeds) await propose(feed, kind).catch((error) => failures.push(error));
      if (failures.length === session.feeds.length) await propose(session.feed.peek(), kind);
    });
  };
  function claim() {
    onClose();
    void askToClaim(session);
  }
  return (
    <Dialog title={t("people.title")} onClose={onClose}>
      {!view.over && (
        <div class="stack">
          {!paused && (
            <Button icon="pause" onClick={ask("pause")}>
              {t("people.pause")}
            </Button>
          )}
          <Button icon="close" onClick={ask("abandon")}>
            {t("people.abandon")}
          </Button>
          {claimableFrom(session) && (
            <Button icon="flag" onClick={claim}>
              {t("absent.claim")}
            </Button>
          )}
        </div>
      )}
      <MuteToggles session={session} />
      {!view.over && (
        <details class="folded">
          <summary>{t("people.lost")}</summary>
          <p>{t("people.lost_text")}</p>
          <Handout label={t("room.invite_link")} link={`/t/${id}#invite=${invite}`} />
        </details>
      )}
    </Dialog>
  );
}

export function OnlineDialog({ part, session, onClose }: Props & { part: OnlinePart }) {
  const feed = session.feed.value;
  if (part === "people") return <People session={session} onClose={onClose} />;
  if (part === "lost") return <LostSeatDialog session={session} onClose={onClose} />;
  return (
    <Dialog title={t(`share.${part}`)} onClose={onClose}>
      <p>{t(`share.${part}_text`)}</p>
      <Handout label={t("share.link")} link={part === "carry" ? carryingLink(feed) : `/t/${feed.id}`} />
      {part === "carry" && (
        <LinkButton href={`/me?table=${feed.id}`} icon="person">
          {t("share.carry_all")}
        </LinkButton>
      )}
    </Dialog>
  );
}

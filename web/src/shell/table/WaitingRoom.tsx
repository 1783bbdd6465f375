import { api, call, loadOffer, type Schemas, tryHard } from "../../api/client";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { knownTable } from "../memory";
import { playerName } from "../settings";
import { claimSeat } from "../start";
import { timeSpan } from "../time";
import { Button, LinkButton } from "../ui/Button";
import { Failure } from "../ui/Failure";
import { TextField } from "../ui/fields";
import { useAction, useLoaded } from "../ui/hooks";
import { Page } from "../ui/Page";
import { rematches } from "./again";
import { Offline } from "./Banners";
import { Chat, useUnreadChat } from "./Chat";
import { EditionName } from "./EditionName";
import { Handout } from "./Handout";
import { Players } from "./Players";
import { PushToggle } from "./PushToggle";
import type { Session } from "./session";
import "./dice.css";

/** A table before its game starts. */
export function WaitingRoom({ session }: { session: Session }) {
  const feed = session.feed.value;
  const room = session.room.value;
  const { id, game } = room;
  const invite = room.invite ?? knownTable(id).invite;
  const offer = useLoaded(loadOffer, []);
  const { error, busy, run } = useAction();
  const waiting = rematches.has(id) ? "room.rematch" : "room.waiting";
  useUnreadChat(session, true);

  function seatBot(seat: string) {
    const params = { path: { id, seat } };
    const body = { bot: "normal", invite } as const;
    return tryHard((signal) => call(api.PUT("/api/tables/{id}/bots/{seat}", { ...feed.at, params, body, signal })));
  }

  function actions({ seat, kind }: Schemas["SeatInfo"]) {
    if (kind !== "open" || !invite) return null;
    if (feed.seat) {
      return (
        <Button off={busy} onClick={() => run(() => seatBot(seat))}>
          {t("room.add_bot")}
        </Button>
      );
    }
    return (
      <Button look="primary" off={busy} onClick={() => run(() => claimSeat(id, invite, seat, playerName.value))}>
        {t("room.sit")}
      </Button>
    );
  }

  return (
    <Page size="narrow">
      <div class="waiting-room stack" data-status="room">
        <Offline session={session} />
        <div>
          <h1>{coverOf(game)?.title[language.value]}</h1>
          <EditionName table={room} />
          <p class="soft">{t(feed.seat ? waiting : invite ? "room.invited" : "room.watching")}</p>
        </div>
        {feed.seat && invite && (
          <section class="panel stack">
            <h2>{t("room.invite")}</h2>
            <Handout label={t("room.invite_link")} link={(origin) => `${origin}/t/${id}#invite=${invite}`} />
            <PushToggle session={session} />
          </section>
        )}
        <section class="panel stack" aria-label={t("table.players")}>
          {!feed.seat && invite && (
            <TextField
              label={t("room.your_name")}
              maxLength={offer.value?.max_name}
              value={playerName.value}
              onChange={(name) => (playerName.value = name)}
            />
          )}
          <Players session={session} actions={actions} />
          <Failure error={error} />
          {room.time_limit > 0 && <p class="soft">{t("room.time_limit", { time: timeSpan(room.time_limit) })}</p>}
        </section>
        {feed.seat && (
          <section class="panel stack">
            <h2>{t("chat.title")}</h2>
            <Chat session={session} />
          </section>
        )}
        <div class="row">
          <LinkButton href={`/learn/${game}`} icon="learn">
            {t("learn.title")}
          </LinkButton>
          <LinkButton href={`/manual/${game}`} icon="book">
            {t("manual.title")}
          </LinkButton>
        </div>
        <p class="commitment">
          {t("room.commitment")} <code>{room.commitment}</code>
        </p>
      </div>
    </Page>
  );
}

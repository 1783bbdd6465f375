import { useState } from "preact/hooks";
import { loadOffer, type Schemas } from "../../api/client";
import { inChatApp } from "../apps";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { heldSeats, knownTable } from "../memory";
import { likeness } from "../names";
import { usualLevel } from "../next/results";
import { paragraph } from "../phrases";
import { playerName } from "../settings";
import { say } from "../stage/show";
import { claimSeat } from "../start";
import { takeRematchSeats } from "../table/again";
import { Offline } from "../table/Banners";
import { BigScreenDialog } from "../table/BigScreenDialog";
import { Chat, useUnreadChat } from "../table/Chat";
import { EditionName } from "../table/EditionName";
import { arrivalAt } from "../table/open";
import { Players } from "../table/Players";
import type { Session } from "../table/session";
import { timeSpan } from "../time";
import { Button, LinkButton } from "../ui/Button";
import { DeadEnd, Failure } from "../ui/Failure";
import { confirm } from "../ui/feedback";
import { TextField, Toggle } from "../ui/fields";
import { useAction, useLoaded } from "../ui/hooks";
import { Page } from "../ui/Page";
import { ChangedRules } from "./ChangedRules";
import { list, seatBot } from "./calls";
import { Handout } from "./Handout";
import { PushToggle } from "./PushToggle";
import { findTableBefore } from "./rematch";
import { SeatDialog } from "./SeatDialog";
import "../table/dice.css";
import "./online.css";

type Seat = Schemas["SeatInfo"];

/** The terms on which a seat is taken. */
function termsOf({ turn_limit, time_limit, live }: Schemas["Room"], offer?: Schemas["Offer"]): string {
  const wait = live ? offer?.absent_live : offer?.absent_slow;
  return paragraph(
    Boolean(turn_limit) && t("room.turn_limit", { time: timeSpan(turn_limit ?? 0) }),
    time_limit > 0 && t("room.time_limit", { time: timeSpan(time_limit) }),
    !turn_limit && !time_limit && Boolean(wait) && t("room.no_limit", { time: timeSpan(wait ?? 0) }),
  );
}

function situation({ id, listed, live, seats }: Schemas["Room"], seated: boolean, invited: boolean): string {
  const { cutOff, lostSeat } = arrivalAt(id);
  if (seated && seats.some(({ reserved_for }) => reserved_for)) return "room.rematch";
  if (seated) return listed ? (live ? "room.listed_live" : "room.listed_slow") : "room.waiting";
  if (lostSeat || (listed && knownTable(id).removed)) return "room.removed";
  if (cutOff && !invited && !listed) return "room.cut_off";
  return invited ? "room.invited" : listed ? "room.open_table" : "room.watching";
}

/** A table before its game starts. */
export function WaitingRoom({ session }: { session: Session }) {
  const feed = session.feed.value;
  const room = session.room.value;
  const { id, game, seats } = room;
  const seated = feed.seat !== null;
  const invite = room.invite ?? (knownTable(id).invite || undefined);
  const offer = useLoaded(loadOffer, []).value;
  const reserving = seats.some(({ reserved_for }) => reserved_for);
  const before = useLoaded(async () => (reserving || !seated ? findTableBefore(id) : undefined), [id]).value;
  const [opened, setOpened] = useState<Seat>();
  const [settingUp, setSettingUp] = useState(false);
  const { error, busy, run } = useAction();
  useUnreadChat(session, true);
  if (feed.view.over) {
    return <DeadEnd title={feed.view.prompt ? say(session.show.value, feed.view.prompt) : t("standing.over")} />;
  }

  const returning = !seated && before;
  const free = seats.filter(({ kind, reserved_for }) => kind === "open" && !reserved_for);
  const expected =
    before && heldSeats(before.id).some(({ seat }) => seats.some(({ reserved_for }) => reserved_for === seat));
  const maySit = !seated && !expected && free.length > 0 && (room.listed ? !knownTable(id).removed : invite);
  const asMaker = session.feeds.find(({ seat }) => seat === room.maker);
  const levels = offer?.games.find(({ name }) => name === game)?.bots ?? [];
  // The seat may have changed hands since its dialog was opened.
  const inDialog = seats.find(({ seat, joined }) => seat === opened?.seat && joined === opened.joined);

  async function addBot(seat: string) {
    const last = seats.filter(({ kind }) => kind === "open").length === 1;
    const level = room.listed ? usualLevel(game, levels) : "normal";
    if (last && !(await confirm(t("room.last_seat", { level: t(`level.${level}`) }), t("room.start_with_bot")))) return;
    await run(() => seatBot(feed, seat, level as Schemas["BotRequest"]["bot"]));
  }

  async function sit(seat: string) {
    const name = playerName.value;
    const twin = likeness(name) && seats.some((other) => likeness(other.name) === likeness(name));
    if (twin && !(await confirm(t("room.twin", { name }), t("room.twin_sit")))) return;
    await run(() => claimSeat(id, invite ?? "", seat, name));
  }

  function actions(info: Seat) {
    const open = free.includes(info);
    if (!seated) {
      return (
        open &&
        maySit && (
          <Button look="primary" off={busy} onClick={() => sit(info.seat)}>
            {t("room.sit")}
          </Button>
        )
      );
    }
    const label = t("room.seat_options", { seat: session.client.seatLabel(info.seat) });
    return (
      <>
        {open && (
          <Button off={busy} onClick={() => addBot(info.seat)}>
            {t("room.add_bot")}
          </Button>
        )}
        {(!info.reserved_for || asMaker) && (
          <Button icon="more" look="quiet" label={label} onClick={() => setOpened(info)} />
        )}
      </>
    );
  }

  function openName({ reserved_for }: Seat) {
    if (!reserved_for) return t("seat.open");
    const name = before?.seats.find(({ seat }) => seat === reserved_for)?.name;
    return name ? t("room.reserved_for", { name }) : t("room.reserved");
  }

  const invitation = seated && invite && (
    <section class="panel stack">
      <h2>{t("room.invite")}</h2>
      <Handout label={t("room.invite_link")} link={`/t/${id}#invite=${invite}`} />
      {session.client.party?.screen && (
        <Button icon="eye" onClick={() => setSettingUp(true)}>
          {t("table.big_screen")}
        </Button>
      )}
    </section>
  );
  const linkFirst = !room.listed && !reserving;
  return (
    <Page size="narrow">
      <div class="waiting-room stack" data-status="room">
        <Offline session={session} />
        <div>
          <h1>{coverOf(game)?.title[language.value]}</h1>
          <EditionName table={room} />
          <p class="soft">{t(returning ? "room.rematch_yours" : situation(room, seated, Boolean(invite)))}</p>
        </div>
        {seated && inChatApp && (
          <LinkButton href={`/me?table=${id}`} icon="phone">
            {t("room.leave_app")}
          </LinkButton>
        )}
        {linkFirst && invitation}
        <ChangedRules session={session} />
        <section class="panel stack" aria-label={t("table.players")}>
          {maySit && (
            <TextField
              label={t("room.your_name")}
              maxLength={offer?.max_name}
              value={playerName.value}
              onChange={(name) => (playerName.value = name)}
            />
          )}
          <Players session={session} actions={actions} openName={openName} />
          {returning && (
            <Button look="primary" off={busy} onClick={() => run(() => takeRematchSeats(before.id, before.seats))}>
              {t("end.join_rematch")}
            </Button>
          )}
          <Failure error={error} />
          <p class="soft fine-print">{termsOf(room, offer)}</p>
          {!seated && !returning && (
            <p class="fine-print">
              {t("room.seated_elsewhere")} <a href={`/me?lost&table=${id}`}>{t("room.bring_seat")}</a>
            </p>
          )}
          {asMaker && offer?.lobby && !reserving && (
            <Toggle
              label={t("pace.list")}
              help={t("pace.list_help")}
              value={Boolean(room.listed)}
              onChange={(listed) => run(() => list(asMaker, listed))}
            />
          )}
          {seated && <PushToggle session={session} />}
        </section>
        {!linkFirst && invitation}
        {seated && (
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
      {settingUp && <BigScreenDialog session={session} onClose={() => setSettingUp(false)} />}
      {inDialog && <SeatDialog session={session} info={inDialog} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}

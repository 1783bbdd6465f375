import { useEffect, useRef, useState } from "preact/hooks";
import { api, atTable, call, type Schemas, tryHard } from "../../api/client";
import { listOf, t } from "../i18n";
import { heldSeats, knownTable } from "../memory";
import { paragraph } from "../phrases";
import { rematch } from "../table/again";
import { Banner } from "../table/Banner";
import { showBriefly } from "../table/Chat";
import { noteText } from "../table/notes";
import { arrivalAt, reopen } from "../table/open";
import type { Session } from "../table/session";
import { timeLeft, timeSpan } from "../time";
import { Button } from "../ui/Button";
import { useAction } from "../ui/hooks";
import { askToClaim, claimableFrom, isTimed, secondsToAbsence, useSeconds } from "./absence";
import { answer, replace, resume } from "./calls";
import { Watching } from "./LostSeat";

/** The last seconds in which a player is warned that the others may act. */
const warningTime = 60;

interface Props {
  session: Session;
}

/** Runs a button's call, once at a time, and shows its failure over the board. */
function usePress(session: Session) {
  const { run } = useAction();
  return (action: () => Promise<unknown>) => () => run(() => session.attempt(action));
}

function Absent({ session }: Props) {
  useSeconds();
  const press = usePress(session);
  const feed = session.feed.value;
  const room = feed.view.table;
  const mover = room.seats.find(({ seat }) => seat === feed.view.to_move);
  const left = mover && secondsToAbsence(feed, mover);
  if (!feed.seat || !mover || mover.stand_in || left === undefined || isTimed(room, mover)) return null;
  if (session.feeds.some(({ seat }) => seat === mover.seat)) {
    const others = room.seats.filter(({ kind, left }) => kind === "human" && !left).length > session.feeds.length;
    return others && left <= warningTime ? (
      <Banner text={t(room.seats.length === 2 ? "absent.you_two" : "absent.you")} />
    ) : null;
  }
  const name = session.show.value.setting.seatName(mover.seat);
  if (left > 0) {
    return !mover.connected && room.live ? (
      <Banner text={t("absent.soon", { name })}>
        <span role="timer">{timeLeft(left)}</span>
      </Banner>
    ) : null;
  }
  return (
    <Banner look="two-buttons" text={t("absent.now", { name })}>
      <Button look="primary" onClick={press(() => replace(feed, mover.seat))}>
        {t("absent.replace")}
      </Button>
      {claimableFrom(session) && <Button onClick={() => askToClaim(session)}>{t("absent.claim")}</Button>}
    </Banner>
  );
}

function Proposal({ session, proposal }: Props & { proposal: Schemas["ProposalInfo"] }) {
  const press = usePress(session);
  const { n, kind, seat, waiting, check } = proposal;
  const { seatName } = session.show.value.setting;
  const asked = session.feeds.filter((feed) => waiting.includes(feed.seat ?? ""));
  const own = session.feeds.find((feed) => feed.seat === seat);
  const decliner = own ?? asked[0];
  const no = (label: string) =>
    decliner && <Button onClick={press(() => answer(decliner, n, false))}>{t(label)}</Button>;
  if (kind === "seat" && own) return <Banner text={t("proposal.your_seat")}>{no("proposal.decline")}</Banner>;
  if (asked.length === 0) {
    if (!session.feed.value.seat) return null;
    const names = listOf(waiting.map(seatName));
    return <Banner text={t(`proposal.${kind}_waiting`, { names })}>{no("proposal.withdraw")}</Banner>;
  }
  async function agree() {
    for (const feed of asked) await answer(feed, n, true);
  }
  const key = kind === "seat" && session.client.secretive ? "proposal.seat_secret" : `proposal.${kind}`;
  return (
    <Banner look="two-buttons" text={t(key, { name: seatName(seat), check })}>
      <Button look="primary" onClick={press(agree)}>
        {t("proposal.agree")}
      </Button>
      {no("proposal.decline")}
    </Banner>
  );
}

function GivenAway({ session }: Props) {
  const press = usePress(session);
  const { id, view } = session.feed.value;
  const { givenAway } = arrivalAt(id);
  const seat = heldSeats(id).find(({ token }) => givenAway.includes(token));
  if (!seat || view.over) return null;
  async function reclaim() {
    await tryHard((signal) => call(api.POST("/api/tables/{id}/reclaim", { ...atTable(id, seat?.token), signal })));
    reopen();
  }
  return (
    <Banner text={t("lost.given_away")}>
      <Button look="primary" onClick={press(reclaim)}>
        {t("lost.reclaim")}
      </Button>
    </Banner>
  );
}

/** Tells of each thing that happens at the table while this page is open. The log keeps them. */
function useNotes(session: Session) {
  const last = session.room.value.notes?.at(-1);
  const told = useRef(last?.n ?? 0);
  useEffect(() => {
    if (!last || last.n <= told.current) return;
    told.current = last.n;
    const own = session.feeds.some(({ seat }) => seat === last.seat);
    const plain = ["paused", "claimed"].includes(last.kind) || (own && !["timeout", "given"].includes(last.kind));
    if (!plain) showBriefly({ kind: "news", text: noteText(session.show.peek(), last), lasting: true });
  }, [last?.n]);
}

/** A game that was found for somebody starts with no waiting room, so this says who and what it is. */
function useIntroduction(session: Session) {
  useEffect(() => {
    const { id, seat, view } = session.feed.peek();
    const { seats, turn_limit } = view.table;
    if (!seat || view.version > 1 || arrivalAt(id).waited || !knownTable(id).seats[seat]?.claim) return;
    const { seatName } = session.show.peek().setting;
    const names = listOf(seats.filter((other) => other.seat !== seat).map((other) => seatName(other.seat)));
    const text = paragraph(
      t("room.introduction", { seat: session.client.seatLabel(seat), names }),
      Boolean(turn_limit) && t("room.turn_limit", { time: timeSpan(turn_limit ?? 0) }),
    );
    showBriefly({ kind: "news", text, lasting: true });
  }, []);
}

function RematchOffer({ session }: Props) {
  const press = usePress(session);
  const [declined, setDeclined] = useState(false);
  const { seat, view } = session.feed.value;
  const next = view.table.rematch;
  if (!next || !seat || !view.over || declined || heldSeats(next.id).length > 0) return null;
  return (
    <Banner text={t("rematch.offered")}>
      <Button look="primary" onClick={press(() => rematch(session))}>
        {t("rematch.join")}
      </Button>
      <Button onClick={() => setDeclined(true)}>{t("hint.decline")}</Button>
    </Banner>
  );
}

/** What the other people at a table are doing, or failing to do. */
export function OnlineBanners({ session }: Props) {
  const press = usePress(session);
  const feed = session.feed.value;
  const { paused, held, proposals = [] } = feed.view.table;
  const mover = feed.view.to_move ?? "";
  // One question at a time, so that the board keeps its room.
  const asked = proposals.find(({ waiting }) => session.feeds.some(({ seat }) => waiting.includes(seat ?? "")));
  const proposal = asked ?? proposals.at(-1);
  // Who is to move could tell of a result that a party's screens have yet to show.
  const early = feed.view.table.party?.in_step && session.playback.current.value;
  useNotes(session);
  useIntroduction(session);
  return (
    <>
      <GivenAway session={session} />
      {!feed.seat && <Watching session={session} />}
      {paused && (
        <Banner text={t("pause.paused")}>
          {feed.seat && (
            <Button look="primary" onClick={press(() => resume(feed))}>
              {t("pause.resume")}
            </Button>
          )}
        </Banner>
      )}
      {held && !feed.view.preferences?.stand_in && (
        <Banner text={t("absent.held", { name: session.show.value.setting.seatName(mover) })} />
      )}
      {proposal && <Proposal key={proposal.n} session={session} proposal={proposal} />}
      {!asked && !early && feed.view.table.absent_at && <Absent session={session} />}
      <RematchOffer session={session} />
    </>
  );
}

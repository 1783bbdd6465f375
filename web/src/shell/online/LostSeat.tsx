// For somebody who is only watching a game that they meant to play.
import { useEffect, useState } from "preact/hooks";
import { api, atTable, call, loadOffer, Problem, type Schemas, tryHard } from "../../api/client";
import { t } from "../i18n";
import { heldSeats, knownTable, knownTables, rememberSeat, rememberTable } from "../memory";
import { randomHex } from "../random";
import { device } from "../start";
import { takeRematchSeats } from "../table/again";
import { Banner } from "../table/Banner";
import { arrivalAt } from "../table/open";
import type { Session } from "../table/session";
import { timeSpan } from "../time";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { useAction, useLoaded } from "../ui/hooks";
import { findTableBefore } from "./rematch";

/** The secret is kept first, so that a request whose answer was lost can be repeated. */
async function requestSeat(id: string, seat: string) {
  const { asking, invite = "" } = knownTable(id);
  const claim = asking?.seat === seat ? asking.claim : randomHex(16);
  rememberTable(id, { asking: { seat, claim } });
  const body = { invite, claim, device: device() };
  const request = await tryHard((signal) =>
    call(api.POST("/api/tables/{id}/seats/{seat}/request", { params: { path: { id, seat } }, body, signal })),
  );
  rememberTable(id, { asking: { seat, claim, ...request } });
}

export function LostSeatDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const { id, seats, live } = session.room.value;
  const offer = useLoaded(loadOffer, []).value;
  const { busy, error, run } = useAction();
  const time = timeSpan((live ? offer?.absent_live : offer?.absent_slow) ?? 0);
  const people = seats.filter(({ kind, left }) => kind === "human" && !left);
  const missing = people.filter(({ connected }) => !connected);
  const tooFew = people.length < (session.client.secretive ? 3 : 2);
  const obstacle =
    (tooFew && "lost.too_few") ||
    (missing.length === 0 && "lost.all_here") ||
    (!knownTable(id).invite && "lost.needs_invitation");
  const ask = ({ seat }: Schemas["SeatInfo"]) => (
    <Button key={seat} off={busy} onClick={() => run(() => requestSeat(id, seat).then(onClose))}>
      {t("lost.i_am", { name: session.show.value.setting.seatName(seat) })}
    </Button>
  );
  return (
    <Dialog title={t("lost.title")} onClose={onClose}>
      <p>{t("lost.have_device")}</p>
      <LinkButton href={`/me?lost&table=${id}`} look="primary" icon="phone">
        {t("room.bring_seat")}
      </LinkButton>
      {offer && <p>{t(session.client.secretive ? "lost.ask_secret" : "lost.ask", { time })}</p>}
      {obstacle ? <p class="note">{t(obstacle)}</p> : <div class="stack">{missing.map(ask)}</div>}
      <Failure error={error} />
    </Dialog>
  );
}

/** Takes the seat once its request has been granted, and reports whether it was turned down. */
function useRequest(session: Session): boolean {
  const { id, view } = session.feed.value;
  const asking = knownTables.value[id]?.asking;
  const open = view.table.proposals?.some(({ n }) => n === asking?.n);
  const [declined, setDeclined] = useState(false);
  // The view may not have reached the request yet.
  const ended = !open && asking?.token && (view.revision ?? 0) >= (asking.n ?? 0);
  useEffect(() => {
    if (!asking || !ended) return setDeclined(false);
    const { seat, token } = asking;
    tryHard((signal) => call(api.GET("/api/tables/{id}", { ...atTable(id, token), signal }))).then(
      () => {
        rememberSeat(id, seat, { token });
        rememberTable(id, { asking: undefined });
      },
      (error) => setDeclined(error instanceof Problem),
    );
  }, [ended, view.revision]);
  return declined;
}

/** Says so to a spectator who came with an invitation, or who had a seat. */
export function Watching({ session }: { session: Session }) {
  const { id, view } = session.feed.value;
  const [shown, setShown] = useState<"dialog" | "nothing">();
  const declined = useRequest(session);
  const before = useLoaded(() => findTableBefore(id), [id]).value;
  const { invite, asking } = knownTable(id);
  const { cutOff, lostSeat, waited } = arrivalAt(id);
  // The view that starts the game can come before the answer to one's own claim.
  const claiming = Object.values(knownTable(id).seats).some(({ token, claim }) => token || claim);
  if (view.over || shown === "nothing" || claiming) return null;
  if (asking?.check && !declined) return <Banner text={t("lost.asking", { check: asking.check })} />;
  if (!invite && !cutOff && !lostSeat && !waited && !before) return null;
  const why = declined ? "lost.declined" : lostSeat ? "lost.revoked" : cutOff && !invite ? "room.cut_off" : "lost.late";
  const rejoin = async () => {
    const sat = before && (await takeRematchSeats(before.id, before.seats).catch(() => undefined));
    if (!sat || heldSeats(id).length === 0) setShown("dialog");
  };
  return (
    <>
      <Banner text={t(why)}>
        <Button onClick={rejoin}>{t("lost.mine")}</Button>
        <Button icon="close" look="quiet" label={t("ui.close")} onClick={() => setShown("nothing")} />
      </Banner>
      {shown === "dialog" && <LostSeatDialog session={session} onClose={() => setShown(undefined)} />}
    </>
  );
}

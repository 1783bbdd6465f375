import { useState } from "preact/hooks";
import { loadOffer, Problem, type Schemas } from "../../api/client";
import { t } from "../i18n";
import { forgetSeat, heldSeats, removeTable } from "../memory";
import { navigate } from "../router";
import { playerName } from "../settings";
import { MuteToggle } from "../table/Mute";
import type { Session } from "../table/session";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure } from "../ui/Failure";
import { TextField } from "../ui/fields";
import { useAction, useLoaded } from "../ui/hooks";
import { changeSeat, leave, remove } from "./calls";

interface Props {
  session: Session;
  info: Schemas["SeatInfo"];
  onClose(): void;
}

/** What a seated player may do about one seat in the waiting room. */
export function SeatDialog({ session, info, onClose }: Props) {
  const { id, maker } = session.room.value;
  const feed = session.feed.value;
  const own = session.feeds.find(({ seat }) => seat === info.seat);
  const asMaker = session.feeds.find(({ seat }) => seat === maker);
  const [name, setName] = useState(info.name);
  const offer = useLoaded(loadOffer, []);
  const { busy, error, run } = useAction();
  const act = (action: () => Promise<unknown>) => () => run(() => action().then(onClose));

  async function rename() {
    if (!own) return;
    await changeSeat(own, { name });
    if (session.feeds.length === 1) playerName.value = name;
  }
  async function giveUp() {
    if (!own) return;
    own.leaving = true;
    try {
      await leave(own);
    } catch (error) {
      // A first try may have worked, and its answer been lost.
      own.leaving = error instanceof Problem && error.status === 401;
      if (!own.leaving) throw error;
    }
    if (heldSeats(id).length > 1) return forgetSeat(id, info.seat);
    navigate("/");
    removeTable(id);
  }

  const taken = info.kind !== "open" || info.reserved_for;
  return (
    <Dialog title={session.show.value.setting.seatName(info.seat)} onClose={onClose}>
      {own && (
        <form
          class="rename"
          onSubmit={(event) => {
            event.preventDefault();
            void act(rename)();
          }}
        >
          <TextField label={t("room.your_name")} maxLength={offer.value?.max_name} value={name} onChange={setName} />
          <button type="submit" class="button primary" aria-disabled={busy}>
            {t("room.rename")}
          </button>
        </form>
      )}
      {!own && info.kind === "human" && <MuteToggle session={session} info={info} />}
      <div class="stack">
        {own && (
          <LinkButton href={`/me?table=${id}`} icon="phone">
            {t("share.carry")}
          </LinkButton>
        )}
        {own && (
          <Button look="danger" off={busy} onClick={act(giveUp)}>
            {t("room.leave")}
          </Button>
        )}
        {info.kind !== "human" && !info.reserved_for && (
          <Button icon="again" off={busy} onClick={act(() => changeSeat(feed, { seat: info.seat }))}>
            {t("room.move_here")}
          </Button>
        )}
        {asMaker && !own && taken && (
          <Button look="danger" off={busy} onClick={act(() => remove(asMaker, info))}>
            {t(info.kind === "open" ? "room.release" : "room.remove")}
          </Button>
        )}
      </div>
      <Failure error={error} />
    </Dialog>
  );
}

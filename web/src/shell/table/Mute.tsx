import type { Schemas } from "../../api/client";
import { t } from "../i18n";
import { isText, storedList } from "../storage";
import { Toggle } from "../ui/fields";
import type { Session } from "./session";

type Seat = Schemas["SeatInfo"];

const mostKept = 200;

/** Each is a table and one occupant of it, whichever seat they move to. */
const muted = storedList<string>("muted", isText);

const keyOf = (session: Session, { joined }: Seat) => `${session.room.value.id}/${joined}`;

export function isMuted(session: Session, seat: string): boolean {
  const info = session.room.value.seats.find((each) => each.seat === seat);
  return Boolean(info && muted.value.includes(keyOf(session, info)));
}

export function MuteToggle({ session, info }: { session: Session; info: Seat }) {
  const key = keyOf(session, info);
  function change(on: boolean) {
    const others = muted.peek().filter((each) => each !== key);
    muted.value = on ? [...others.slice(1 - mostKept), key] : others;
  }
  const name = session.show.value.setting.seatName(info.seat);
  return <Toggle label={t("chat.mute", { name })} value={muted.value.includes(key)} onChange={change} />;
}

/** One for each person who is not at this screen. */
export function MuteToggles({ session }: { session: Session }) {
  const others = session.room.value.seats.filter(
    ({ seat, kind, left }) => kind === "human" && !left && !session.feeds.some((feed) => feed.seat === seat),
  );
  return (
    <div>
      {others.map((info) => (
        <MuteToggle key={info.seat} session={session} info={info} />
      ))}
    </div>
  );
}

// What the big screen calls the players.
import { t } from "../i18n";
import type { Show } from "../stage/show";
import type { Session } from "../table/session";

/** In Latin letters, of which a Chinese or Japanese character takes two. */
export const widthOf = (text: string) => [...text].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 2 : 1), 0);

const widestName = 20;

export function shorten(name: string, room = widestName): string {
  if (widthOf(name) <= room) return name;
  const letters = [...name];
  while (widthOf(letters.join("")) > room - 2) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

export const isBot = ({ room }: Session, seat: string) =>
  room.value.seats.some((info) => info.seat === seat && (info.kind === "bot" || info.stand_in));

/** A session's show, with names that fit. Where there is no room for a badge, they can say who is a bot. */
export function castOf(session: Session, markBots = false): Show {
  const show = session.show.value;
  const { seats, seatName: whole } = show.setting;
  function seatName(seat: string) {
    const short = shorten(whole(seat));
    const twin = seats.some((other) => other !== seat && shorten(whole(other)) === short);
    const name = twin ? `${shorten(short, 8)} (${show.client.seatLabel(seat)})` : short;
    return markBots && isBot(session, seat) ? t("evening.bot", { name }) : name;
  }
  return { ...show, setting: { ...show.setting, seatName } };
}

import type { ComponentChildren } from "preact";
import type { Schemas } from "../../api/client";
import { t } from "../i18n";
import { TableName } from "../ladder/AtTable";
import { seatColour } from "../stage/show";
import { Icon } from "../ui/Icon";
import type { Session } from "./session";

type Seat = Schemas["SeatInfo"];

function notes(session: Session, { seat, kind, bot, stand_in, screen, connected, left }: Seat): string[] {
  if (kind === "bot")
    return [session.talk?.leader(seat)?.name ?? "", t("seat.bot_level", { level: t(`level.${bot}`) })];
  if (kind === "open") return [];
  if (left) return [t("seat.left")];
  const held = session.feeds.some((feed) => feed.seat === seat);
  const sharer = screen && screen !== seat && session.show.value.setting.seatName(screen);
  return [
    held ? t(session.feeds.length > 1 ? "seat.here" : "seat.you") : t(connected ? "seat.connected" : "seat.away"),
    !held && sharer ? t("seat.shares", { name: sharer }) : "",
    stand_in ? t("seat.stand_in") : "",
  ];
}

interface Props {
  session: Session;
  /** Adds buttons to a seat. */
  actions?(seat: Seat): ComponentChildren;
  openName?(seat: Seat): string;
}

/** Who sits where, and who is connected. */
export function Players({ session, actions, openName }: Props) {
  const show = session.show.value;
  const { seats, spectators, started } = session.room.value;
  const mover = started && session.moment.value.view.to_move;
  return (
    <div>
      <ul class="plain-list players" aria-label={t("table.players")}>
        {seats.map((info) => {
          const label = show.client.seatLabel(info.seat);
          const name = info.kind === "open" ? (openName?.(info) ?? t("seat.open")) : show.setting.seatName(info.seat);
          return (
            <li key={info.seat}>
              <span
                class={info.connected || info.kind === "bot" ? "avatar" : "avatar absent"}
                style={{ color: seatColour(show, info.seat) }}
              >
                <Icon name={info.kind === "bot" || info.stand_in ? "bot" : "person"} />
              </span>
              <span class="player-text">
                <strong>{name}</strong>{" "}
                <small>{[label !== name && label, ...notes(session, info)].filter(Boolean).join(" · ")}</small>
              </span>
              {mover === info.seat && <span class="badge">{t("seat.to_move")}</span>}
              {actions?.(info)}
            </li>
          );
        })}
      </ul>
      {started && <TableName session={session} />}
      {started && spectators > 0 && (
        <p class="spectators">
          <Icon name="eye" /> {t("table.spectators", { number: spectators })}
        </p>
      )}
    </div>
  );
}

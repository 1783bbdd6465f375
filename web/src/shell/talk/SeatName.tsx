import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import type { Talk } from "./talk";

/** A bot's own name, marked as a bot's. */
export function BotName({ name }: { name: string }) {
  return (
    <span class="talk-bot">
      <Icon name="bot" />
      <span class="visually-hidden">{t("seat.bot")} </span>
      <span>{name}</span>
    </span>
  );
}

export function SeatName({ talk, seat }: { talk: Talk; seat: string }) {
  const leader = talk.leader(seat);
  return (
    <>
      <bdi>{talk.nameOf(seat)}</bdi> {leader && <BotName name={leader.name} />}
    </>
  );
}

import { t } from "../i18n";
import type { Session } from "../table/session";
import { LinkButton } from "../ui/Button";

const loserAt = ({ feeds, feed }: Session) => feeds.find(({ seat }) => seat && !feed.value.view.winners.includes(seat));

/** Whether the one player at this screen lost, by the game's rules. At a party the next game matters more. */
export function hasLost(session: Session): boolean {
  const { ending, party } = session.room.value;
  return session.feeds.length === 1 && !ending && !party && loserAt(session) !== undefined;
}

/** The end screen's way to the coach. */
export function EndLink({ session }: { session: Session }) {
  const { id, seat } = session.feed.value;
  const [loser, lost] = [loserAt(session), hasLost(session)];
  if (!seat) return null;
  return (
    <LinkButton href={`/t/${id}/coach?as=${loser?.seat ?? seat}`} icon="learn" look={lost ? "primary coach-first" : ""}>
      {t(lost ? "debrief.why_lost" : "debrief.ask")}
    </LinkButton>
  );
}

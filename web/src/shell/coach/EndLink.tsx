import { t } from "../i18n";
import type { Session } from "../table/session";
import { LinkButton } from "../ui/Button";

const loserAt = ({ feeds, feed }: Session) => feeds.find(({ seat }) => seat && !feed.value.view.winners.includes(seat));

/** Whether the one player at this screen lost, by the game's rules. */
export const hasLost = (session: Session) =>
  session.feeds.length === 1 && !session.room.value.ending && loserAt(session) !== undefined;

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

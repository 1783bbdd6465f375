import { t } from "../i18n";
import type { Session } from "../table/session";
import { LinkButton } from "../ui/Button";

/** The end screen's way to the coach. It has two places there: the first after a loss, and else among the rest. */
export function EndLink({ session, first }: { session: Session; first?: boolean }) {
  const { id, seat, view } = session.feed.value;
  const loser = session.feeds.find((feed) => feed.seat && !view.winners.includes(feed.seat));
  const lost = loser !== undefined && session.feeds.length === 1;
  if (!seat || lost !== Boolean(first)) return null;
  return (
    <LinkButton href={`/t/${id}/coach?as=${loser?.seat ?? seat}`} icon="learn" look={lost ? "primary coach-first" : ""}>
      {t(lost ? "debrief.why_lost" : "debrief.ask")}
    </LinkButton>
  );
}

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { timeLeft } from "../time";
import { announce } from "../ui/feedback";
import { Icon } from "../ui/Icon";
import type { Feed } from "./feed";

const urgentAt = 10;

/** The time until a bot moves for the player who is to move. */
export function Clock({ feed }: { feed: Feed }) {
  const { deadline, clock_starts = "" } = feed.view.table;
  const [, tick] = useState(0);
  useEffect(() => {
    if (!deadline) return;
    const timer = setInterval(() => tick(Date.now()), 500);
    return () => clearInterval(timer);
  }, [deadline]);
  // It stands still during the allowance for playback.
  const now = Math.max(Date.now() + feed.skew, Date.parse(clock_starts) || 0);
  const seconds = deadline ? Math.max(0, Math.ceil((Date.parse(deadline) - now) / 1000)) : null;
  const urgent = seconds !== null && seconds <= urgentAt && feed.view.legal.length > 0;
  useEffect(() => {
    if (urgent) announce(t("table.time_left", { time: timeLeft(seconds) }));
  }, [urgent]);
  if (seconds === null) return null;
  return (
    <span
      class={urgent ? "clock urgent" : "clock"}
      role="timer"
      aria-label={t("table.time_left", { time: timeLeft(seconds) })}
    >
      <Icon name={urgent ? "warning" : "clock"} />
      {timeLeft(seconds)}
    </span>
  );
}

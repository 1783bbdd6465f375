import { useEffect, useState } from "preact/hooks";
import { t } from "../../../shell/i18n";

/** The seconds to an impact, as words and a fuse that burns down. */
export function Countdown({ until, length }: { until: number; length: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 100);
    return () => clearInterval(timer);
  }, []);
  const left = Math.min(Math.max(0, until - Date.now()), length);
  return (
    <p class="nw-countdown" role="timer" style={{ "--left": left / length }}>
      {left > 0 ? t("flight.impact", { seconds: Math.ceil(left / 1000) }) : t("flight.brace")}
    </p>
  );
}

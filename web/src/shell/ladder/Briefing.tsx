import { t } from "../i18n";
import { Icon } from "../ui/Icon";
import { textOf } from "./steps";
import "./ladder.css";

/** What has happened, what must be done, and how. */
export function Briefing({ game, step }: { game: string; step: string }) {
  return (
    <div class="briefing">
      <p>{textOf(game, step, "story")}</p>
      <div class="briefing-part briefing-goal">
        <Icon name="flag" />
        <p>
          <strong>{t("ladder.goal")}</strong>
          {textOf(game, step, "goal")}
        </p>
      </div>
      <div class="briefing-part">
        <Icon name="hint" />
        <p>
          <strong>{t("ladder.idea")}</strong>
          {textOf(game, step, "idea")}
        </p>
      </div>
    </div>
  );
}

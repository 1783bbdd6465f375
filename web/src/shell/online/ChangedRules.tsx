import type { TableOption } from "../game";
import { t } from "../i18n";
import type { Session } from "../table/session";

function inWords({ label, choices }: TableOption, value: unknown): string {
  const choice = choices.find((each) => each.value === value)?.label;
  return t("room.rule", { rule: t(label), setting: t(choice ?? (value ? "room.rule_on" : "room.rule_off")) });
}

/** The house rules or the handicap that a table's maker chose, for whoever is about to take a seat. */
export function ChangedRules({ session }: { session: Session }) {
  const edition = session.components.edition as Record<string, unknown>;
  const changed = session.client.options.filter(({ key }) => session.room.value.changes?.includes(key));
  if (changed.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t("room.rules")}</h2>
      <ul class="changed-rules">
        {changed.map((option) => (
          <li key={option.key}>{inWords(option, edition[option.key])}</li>
        ))}
      </ul>
    </section>
  );
}

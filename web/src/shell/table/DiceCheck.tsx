import { api, atTable, call } from "../../api/client";
import { t } from "../i18n";
import { knownTable } from "../memory";
import { Pending } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { audit } from "./audit";

export function DiceCheck({ id }: { id: string }) {
  const loaded = useLoaded(() => call(api.GET("/api/tables/{id}/verify", atTable(id))), [id]);
  const check = loaded.value;
  if (!check) return <Pending of={loaded} />;
  const findings = audit(check, knownTable(id));
  const fair = findings.every(({ passed }) => passed);
  return (
    <details class="dice-check" open={!fair}>
      <summary class={fair ? "passed" : "failed"}>
        <Icon name={fair ? "dice" : "warning"} /> {t(fair ? "dice.fair" : "dice.unfair")}
      </summary>
      <div class="stack">
        <ul class="plain-list">
          {findings.map(({ about, passed }) => (
            <li key={about} class={passed ? "passed" : "failed"}>
              <Icon name={passed ? "check" : "close"} />
              <span>{t(`dice.${about}.${passed ? "passed" : "failed"}`, { number: check.checked })}</span>
            </li>
          ))}
        </ul>
        {check.fault && <p lang="en">{check.fault}</p>}
        {check.unchecked > 0 && <p>{t("dice.unchecked", { number: check.unchecked })}</p>}
        <p class="commitment">
          {t("dice.commitment")} <code>{check.commitment}</code>
          <br />
          {t("dice.seed")} <code>{check.seed}</code>
        </p>
        <p class="soft">{t("dice.yourself")}</p>
      </div>
    </details>
  );
}

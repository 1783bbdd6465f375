import { api, atTable, call, type Schemas } from "../../api/client";
import { onDevice } from "../../api/transport";
import { t } from "../i18n";
import { type KnownTable, knownTable } from "../memory";
import { Pending } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { audit } from "./audit";
import "./dice.css";

export function DiceCheck({ id }: { id: string }) {
  const loaded = useLoaded(() => call(api.GET("/api/tables/{id}/verify", atTable(id))), [id]);
  return loaded.value ? <DiceFindings check={loaded.value} known={knownTable(id)} /> : <Pending of={loaded} />;
}

/** `known` is what this browser saw of the table, if it sat there. */
export function DiceFindings({ check, known }: { check: Schemas["DiceCheck"]; known?: KnownTable }) {
  const findings = audit(check, known ?? { seats: {}, at: 0 });
  const fair = findings.every(({ passed }) => passed);
  if (fair && onDevice) return <p class="soft">{t("dice.on_device")}</p>;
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

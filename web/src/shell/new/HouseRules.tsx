import { useState } from "preact/hooks";
import { api, call } from "../../api/client";
import type { TableOption } from "../game";
import { t } from "../i18n";
import { Pending } from "../ui/Failure";
import { Toggle } from "../ui/fields";
import { useLoaded } from "../ui/hooks";
import { type Plan, withRule } from "./plan";

interface Props {
  game: string;
  /** A built-in edition's name, or an edition as written. */
  edition: unknown;
  rules: TableOption[];
  options: Plan["options"];
  onChange(options: Plan["options"]): void;
}

/** An edition's keys, with those of the built-in one that it names or extends. */
async function keysOf(game: string, edition: unknown): Promise<Record<string, unknown>> {
  const written: Record<string, unknown> = edition instanceof Object ? { ...edition } : { extends: edition };
  const name = written.extends;
  if (typeof name !== "string") return written;
  const builtIn = await call(api.GET("/api/games/{game}/editions/{name}", { params: { path: { game, name } } }));
  return { ...(builtIn.edition as object), ...written };
}

function Switches({ game, edition, rules, options, onChange }: Props) {
  const loaded = useLoaded(() => keysOf(game, edition), []);
  const own = loaded.value;
  if (!own) return <Pending of={loaded} />;
  return (
    <div>
      {rules.map(({ key, label, help }) => (
        <Toggle
          key={key}
          label={t(label)}
          help={help && t(help)}
          value={Boolean(options[key] ?? own[key])}
          onChange={(value) => onChange(withRule(options, key, value, Boolean(own[key])))}
        />
      ))}
    </div>
  );
}

/** The edition's switches, folded away. The edition is fetched only for someone who looks. */
export function HouseRules(props: Props) {
  const [open, setOpen] = useState(false);
  const changed = props.rules.filter(({ key }) => props.options[key] !== undefined).length;
  return (
    <details class="new-rules" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {t("new.rules")} {changed > 0 && <span class="badge">{t("new.rules_changed", { number: changed })}</span>}
      </summary>
      {open && <Switches key={JSON.stringify(props.edition)} {...props} />}
    </details>
  );
}

import { SwitchField, TextField } from "../../../editor/fields";
import { Group } from "../../../editor/Item";
import { t } from "../../../shell/i18n";

export const switches = [
  "carrier_waits",
  "must_fire",
  "secret_retaliation",
  "interceptor_next",
  "rearm",
  "doomsday",
  "redeal",
  "shelters",
];

export function Rules() {
  return (
    <div class="ed-narrow stack">
      <TextField path="name" label={t("editor.edition_name")} />
      <Group title={t("switch.title")} help={t("switch.help")}>
        <div>
          {switches.map((key) => (
            <SwitchField key={key} path={key} label={t(`switch.${key}`)} help={t(`switch.${key}.help`)} />
          ))}
        </div>
      </Group>
    </div>
  );
}

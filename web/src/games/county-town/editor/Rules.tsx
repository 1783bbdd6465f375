import { ChoiceField, NumberField, SwitchField, TextField } from "../../../editor/fields";
import { Group } from "../../../editor/Item";
import { t } from "../../../shell/i18n";
import { handicaps } from "../handicaps";
import { Goal } from "./Goal";

/** The first choice is the one that holds when the key is left out. */
function Ruling({ path, values }: { path: string; values: (string | number)[] }) {
  const choices = values.map((value) => [value, t(`switch.${path}.${value}`)] as const);
  return <ChoiceField path={path} label={t(`switch.${path}`)} choices={choices} usual={values[0]} />;
}

export function Rules() {
  return (
    <div class="ed-narrow stack">
      <TextField path="name" label={t("editor.edition_name")} />
      <div class="ed-fields">
        <NumberField path="turns" label={t("field.turns")} />
        <NumberField path="shells" label={t("field.shells")} />
      </div>
      <Group title={t("switch.title")} help={t("switch.help")}>
        <Ruling path="hits" values={["one", "all"]} />
        <Ruling path="retreat_length" values={[1, 2, 3]} />
        <Ruling path="advance" values={["may", "must", "never"]} />
        <Ruling path="recovery" values={["away_from_enemy", "outside_zones", "always", "never"]} />
        <SwitchField path="one_hex_move" label={t("switch.one_hex_move")} />
        <ChoiceField
          path="handicap"
          label={t("option.handicap")}
          help={t("option.handicap.help")}
          choices={["none", ...handicaps].map((value) => [value, t(`option.handicap.${value}`)])}
          usual="none"
        />
      </Group>
      <Goal />
    </div>
  );
}

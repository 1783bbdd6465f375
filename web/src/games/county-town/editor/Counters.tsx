import type { UnitDraft } from "../../../api/games/county-town";
import {
  ChoiceField,
  CodeField,
  IdField,
  NamesField,
  NumberField,
  namesOfCopy,
  SwitchField,
} from "../../../editor/fields";
import type { Form } from "../../../editor/form";
import { Group, Item } from "../../../editor/Item";
import { MistakesAt } from "../../../editor/Notes";
import { Paste } from "../../../editor/Paste";
import { freeId } from "../../../editor/paths";
import { withCopy, withFieldsAsTyped } from "../../../editor/unread";
import { language, t } from "../../../shell/i18n";
import { Button } from "../../../shell/ui/Button";
import { Toggle } from "../../../shell/ui/fields";
import { CounterIcon } from "../art/Counter";
import { type Edition, faceOf, nameOf } from "./draft";
import { readUnits, writeUnits } from "./paste/units";
import { UnitsPreview } from "./UnitsPreview";
import { abilities, factions, groups, symbols } from "./unit";

const labelled = (prefix: string, ids: readonly string[]) => ids.map((id) => [id, t(`${prefix}.${id}`)] as const);

function addUnit(form: Form<Edition>, model: Omit<UnitDraft, "id">, stem: string) {
  const { units } = form.value;
  const taken = units.map(({ id }) => id);
  form.set(`units[${units.length}]`, { ...model, id: freeId(stem, taken) });
  form.reveal(`units[${units.length}].name.${language.value}`);
}

function CounterItem({ form, unit, index }: { form: Form<Edition>; unit: UnitDraft; index: number }) {
  const path = `units[${index}]`;
  const { at: _, ...unposted } = unit;
  const details = (
    <>
      <NamesField path={`${path}.name`} />
      <div class="ed-fields">
        <ChoiceField
          path={`${path}.group`}
          label={t("field.group")}
          choices={labelled("group", groups)}
          onChange={(group) => {
            form.set(path, { ...unit, group });
            form.reveal(`${path}.group`);
          }}
        />
        <ChoiceField path={`${path}.faction`} label={t("field.faction")} choices={labelled("faction", factions)} />
        <ChoiceField
          path={`${path}.symbol`}
          label={t("field.symbol")}
          choices={[[undefined, t("symbol.usual")], ...labelled("symbol", symbols)]}
        />
        <IdField item={path} peers={form.value.units} />
        {(unit.group === "regular" || unit.at) && <CodeField path={`${path}.at`} upper label={t("field.at")} />}
      </div>
      <div>
        <Toggle
          label={t("field.has_back")}
          value={Boolean(unit.back)}
          onChange={(has) =>
            has
              ? form.update((old) => withCopy(old, `${path}.front`, `${path}.back`))
              : form.set(`${path}.back`, undefined)
          }
        />
        {abilities.map((ability) => (
          <SwitchField key={ability} path={`${path}.${ability}`} label={t(`field.${ability}`)} />
        ))}
      </div>
    </>
  );
  return (
    <Item
      path={path}
      title={nameOf(unit)}
      picture={
        <span class="ct-ed-faces">
          <CounterIcon face={faceOf(unit)} size={52} />
          {unit.back && <CounterIcon face={faceOf(unit, true)} size={52} />}
        </span>
      }
      shown={["front", "back"]}
      details={details}
      onCopy={() => addUnit(form, { ...unposted, name: namesOfCopy(unit.name) }, unit.id.replace(/\d+$/, ""))}
    >
      <NumberField path={`${path}.front[0]`} label={t("field.strength")} />
      <NumberField path={`${path}.front[1]`} label={t("field.movement")} />
      {unit.back && <NumberField path={`${path}.back[0]`} label={t("field.back_strength")} />}
      {unit.back && <NumberField path={`${path}.back[1]`} label={t("field.back_movement")} />}
    </Item>
  );
}

export function Counters({ form }: { form: Form<Edition> }) {
  const { units } = form.value;
  const itemsOf = (belongs: (unit: UnitDraft) => boolean) =>
    units.flatMap((unit, index) => (belongs(unit) ? <CounterItem key={index} {...{ form, unit, index }} /> : []));
  const strays = itemsOf((unit) => !groups.some((group) => group === unit.group));

  function add(group: UnitDraft["group"]) {
    const faction = group === "garrison" || group === "relief" ? "ija" : "ccp";
    addUnit(form, { group, faction, front: [2, 4], back: [1, 3] }, group);
  }

  return (
    <>
      <div class="stack" data-path="units" tabIndex={-1}>
        <div class="row">
          <Paste
            name="county-town/units"
            help={t("paste.units.help")}
            current={() => writeUnits(units.map(withFieldsAsTyped))}
            read={(rows) => readUnits(rows, units, language.value)}
            preview={(read) => <UnitsPreview pasted={read} present={units} />}
            onUse={(read) => form.set("units", read)}
          />
          <span class="soft">{t("counters.total", { total: units.length })}</span>
        </div>
        <MistakesAt path="units" />
      </div>
      {strays.length > 0 && (
        <Group title={t("counters.strays")}>
          <div class="ed-items">{strays}</div>
        </Group>
      )}
      {groups.map((group) => (
        <Group
          key={group}
          title={t(`group.${group}`)}
          help={t(`counters.${group}`)}
          action={<Button onClick={() => add(group)}>{t("counters.add")}</Button>}
        >
          <div class="ed-items">{itemsOf((unit) => unit.group === group)}</div>
        </Group>
      ))}
    </>
  );
}

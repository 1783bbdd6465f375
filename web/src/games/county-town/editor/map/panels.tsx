// What each tool asks for besides a space.
import { useEffect, useRef } from "preact/hooks";
import { NamesField, NumberField } from "../../../../editor/fields";
import type { Form } from "../../../../editor/form";
import { t } from "../../../../shell/i18n";
import { Button } from "../../../../shell/ui/Button";
import { Select } from "../../../../shell/ui/fields";
import { type Edition, nameOf } from "../draft";
import { rowLetters, withoutPlace } from "./edits";
import type { Tools } from "./tools";

interface Props {
  form: Form<Edition>;
  tools: Tools;
}

function Clear({ form, label, emptied }: Pick<Props, "form"> & { label: string; emptied: Partial<Edition> }) {
  return <Button onClick={() => form.update((edition) => ({ ...edition, ...emptied }))}>{label}</Button>;
}

function Place({ form, tools, list }: Props & { list: "villages" | "entries" }) {
  const hex = tools.selected;
  const panel = useRef<HTMLDivElement>(null);
  // On a phone the names are below the map, out of sight.
  useEffect(() => {
    panel.current?.scrollIntoView({ block: "nearest" });
  }, [hex]);
  if (!hex || !form.value[list].includes(hex)) {
    const clear = () =>
      form.update((edition) => edition[list].reduce((left, each) => withoutPlace(left, list, each), edition));
    return <Button onClick={clear}>{t(`brush.${list}.clear`)}</Button>;
  }
  return (
    <div ref={panel} class="stack">
      <h2>{t(`brush.${list}.at`, { hex })}</h2>
      <NamesField path={`place_names.${hex}`} />
      <Button look="danger" onClick={() => form.update((edition) => withoutPlace(edition, list, hex))}>
        {t("editor.remove")}
      </Button>
    </div>
  );
}

function Rows({ form }: Pick<Props, "form">) {
  const { rows } = form.value;
  const letters = [...new Set([...rowLetters, ...Object.keys(rows)])];
  return (
    <>
      {letters.map((row, index) => {
        const path = `rows.${row}`;
        const beside = rows[letters[index - 1] ?? ""] ?? rows[letters[index + 1] ?? ""] ?? [1, 14];
        return rows[row] ? (
          <div key={row} class="ed-fields" data-path={path} tabIndex={-1}>
            <NumberField path={`${path}[0]`} label={t("edge.first", { row })} />
            <NumberField path={`${path}[1]`} label={t("edge.last", { row })} />
            <Button icon="close" label={t("edge.remove", { row })} onClick={() => form.set(path, undefined)} />
          </div>
        ) : (
          <Button key={row} onClick={() => form.set(path, beside)}>
            {t("edge.add", { row })}
          </Button>
        );
      })}
    </>
  );
}

export function ToolPanel({ form, tools }: Props) {
  switch (tools.tool) {
    case "road":
    case "unroad":
      if (tools.selected) return <Button onClick={() => tools.select()}>{t("brush.road.finish")}</Button>;
      return <Clear form={form} label={t("brush.road.clear")} emptied={{ roads: [] }} />;
    case "villages":
    case "entries":
      return <Place form={form} tools={tools} list={tools.tool} />;
    case "start":
      return (
        <Select
          label={t("group.regular")}
          value={tools.regular?.index ?? -1}
          choices={tools.regulars.map(({ unit, index }) => [index, `${nameOf(unit)} · ${unit.at || "?"}`])}
          onChange={tools.setRegular}
        />
      );
    case "edge":
      return <Rows form={form} />;
    case "town":
    case "photo":
      return null;
    default:
      return <Clear form={form} label={t("brush.hills.clear")} emptied={{ hills1: [], hills2: [], hills3: [] }} />;
  }
}

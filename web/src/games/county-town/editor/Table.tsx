import { MistakesAt, NumberField, Picker } from "../../../editor/fields";
import type { Form } from "../../../editor/form";
import { Group } from "../../../editor/Item";
import { Paste } from "../../../editor/Paste";
import { t } from "../../../shell/i18n";
import { Button } from "../../../shell/ui/Button";
import { ResultsTable, resultClass, signed } from "../art/ResultsTable";
import type { Edition } from "./draft";
import { faces, type Results, readTable, results, writeTable } from "./paste/table";

const shapeFaults = ["fault.table_rows", "fault.table_width", "fault.column_gap"];

/** A table of `width` rising columns from `first`, whose cells are the old ones from column `shift` on. */
function reshaped({ table }: Results, first: number, width: number, shift = 0): Results {
  const places = Array.from({ length: width }, (_, place) => place);
  const cell = (row: string[], place: number) => row[Math.max(0, Math.min(place + shift, row.length - 1))] ?? "NE";
  return {
    columns: places.map((place) => first + place),
    table: faces.map((face) => places.map((place) => cell(table[face - 1] ?? [], place))),
  };
}

export function Table({ form }: { form: Form<Edition> }) {
  const { columns, table } = form.value;
  const [first = 0] = columns;
  const width = columns.length;
  const use = (next: Results, run?: string) => form.update((edition) => ({ ...edition, ...next }), run);
  const resize = (left: number, right: number) => use(reshaped(form.value, first - left, width + left + right, -left));
  const choices = results.map((result) => [result, result] as const);
  return (
    <Group
      title={t("tool.table")}
      help={t("table.help")}
      action={
        <Paste
          help={t("paste.table.help")}
          current={() => writeTable(form.value)}
          read={(rows) => readTable(rows, columns)}
          preview={(read) => <ResultsTable {...read} caption={t("tool.table")} dieLabel={t("table.die")} />}
          onUse={use}
        />
      }
    >
      <div class="ed-scroll" data-path="table" tabIndex={-1}>
        <table class="ed-grid" aria-label={t("tool.table")}>
          <thead>
            <tr>
              <th scope="col">{t("table.die")}</th>
              {columns.map((column, place) => (
                <th key={place} scope="col">
                  {signed(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.map((row, index) => (
              <tr key={index}>
                <th scope="row">{index + 1}</th>
                {row.slice(0, width).map((result, place) => {
                  const path = `table[${index}][${place}]`;
                  return (
                    <td key={place}>
                      <Picker
                        class={`ct-ed-cell ${resultClass(result)}`}
                        aria-label={t("table.cell", { die: index + 1, column: signed(columns[place] ?? 0) })}
                        aria-invalid={form.mistakes.some((mistake) => mistake.path === path)}
                        data-path={path}
                        value={result}
                        choices={choices}
                        onChange={(choice) => form.set(path, choice)}
                      />
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <MistakesAt path="table" deep />
      {form.mistakes.some(({ key }) => shapeFaults.includes(key)) && (
        <div class="row">
          <Button onClick={() => resize(0, 0)}>{t("table.square")}</Button>
        </div>
      )}
      <div class="ed-fields" data-path="columns" tabIndex={-1}>
        <NumberField
          path="columns[0]"
          signed
          label={t("table.first")}
          onChange={(heading) => use(reshaped(form.value, heading, Math.max(1, width)), "columns")}
        />
        <div class="ct-ed-pairs">
          <Button onClick={() => resize(1, 0)}>{t("table.add_left")}</Button>
          <Button onClick={() => resize(0, 1)}>{t("table.add_right")}</Button>
          <Button off={width < 2} onClick={() => resize(-1, 0)}>
            {t("table.remove_left")}
          </Button>
          <Button off={width < 2} onClick={() => resize(0, -1)}>
            {t("table.remove_right")}
          </Button>
        </div>
      </div>
      {["columns", ...columns.map((_, place) => `columns[${place + 1}]`)].map((path) => (
        <MistakesAt key={path} path={path} />
      ))}
      <dl class="ct-ed-key">
        {results.map((result) => (
          <div key={result}>
            <dt class={resultClass(result)}>{result}</dt>
            <dd>{t(`result.${result}.long`)}</dd>
          </div>
        ))}
      </dl>
    </Group>
  );
}

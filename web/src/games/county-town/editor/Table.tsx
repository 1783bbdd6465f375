import type { Result } from "../../../api/games/county-town";
import { NumberField, Picker } from "../../../editor/fields";
import type { Form } from "../../../editor/form";
import { Group } from "../../../editor/Item";
import { MistakesAt } from "../../../editor/Notes";
import { Paste } from "../../../editor/Paste";
import { unreadIn, withFieldsAsTyped, withoutUnreadWithin } from "../../../editor/unread";
import { t } from "../../../shell/i18n";
import { Button } from "../../../shell/ui/Button";
import { ResultsTable, resultClass, signed } from "../art/ResultsTable";
import type { Edition } from "./draft";
import { faces, type Results, readTable, results, writeTable } from "./paste/table";

const shapeFaults = ["fault.table_rows", "fault.table_width", "fault.column_gap"];

/** A table of `width` rising columns from `first`, whose cells are the old ones from column `shift` on. */
function reshaped({ table }: Results, first: number, width: number, shift = 0): Results {
  const places = Array.from({ length: width }, (_, place) => place);
  const cell = (row: Result[], place: number) => row[Math.max(0, Math.min(place + shift, row.length - 1))] ?? "NE";
  return {
    columns: places.map((place) => first + place),
    table: faces.map((face) => places.map((place) => cell(table[face - 1] ?? [], place))),
  };
}

export function Table({ form }: { form: Form<Edition> }) {
  const { columns, table } = form.value;
  const [first = 0] = columns;
  const width = columns.length;
  const use = (next: Results) =>
    form.update((edition) => {
      // A paste without headings leaves them as they are, read or not.
      const headed = next.columns === columns ? edition : withoutUnreadWithin(edition, "columns");
      return { ...withoutUnreadWithin(headed, "table"), ...next };
    });
  // Every heading is counted from the first, whose stand-in nobody wrote.
  const unnumbered = unreadIn(form.value).some(({ path }) => path === "columns[0]");
  // Adding a column to a ragged table would square it too, and so cut or invent cells unasked.
  const ragged = form.mistakes.some(({ key, path }) => shapeFaults.includes(key) || /^columns\[[1-9]/.test(path));
  const fixed = ragged || unnumbered;
  const resize = (left: number, right: number) => use(reshaped(form.value, first - left, width + left + right, -left));
  const square = () => use(reshaped(form.value, first, width || Math.max(1, ...table.map((row) => row.length))));

  function renumber(heading: number) {
    const rising = Array.from({ length: Math.max(1, width) }, (_, place) => heading + place);
    form.update((edition) => ({ ...withoutUnreadWithin(edition, "columns"), columns: rising }), "columns[0]");
  }

  const choices = results.map((result) => [result, result] as const);
  return (
    <Group
      title={t("tool.table")}
      help={t("table.help")}
      action={
        <Paste
          name="county-town/table"
          help={t("paste.table.help")}
          current={() => writeTable(withFieldsAsTyped(form.value))}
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
      {ragged && (
        <div class="row">
          <Button off={unnumbered} onClick={square}>
            {t("table.square")}
          </Button>
        </div>
      )}
      <div class="ed-fields" data-path="columns" tabIndex={-1}>
        <NumberField path="columns[0]" signed label={t("table.first")} onChange={renumber} />
        <div class="ct-ed-pairs">
          <Button off={fixed} onClick={() => resize(1, 0)}>
            {t("table.add_left")}
          </Button>
          <Button off={fixed} onClick={() => resize(0, 1)}>
            {t("table.add_right")}
          </Button>
          <Button off={fixed || width < 2} onClick={() => resize(-1, 0)}>
            {t("table.remove_left")}
          </Button>
          <Button off={fixed || width < 2} onClick={() => resize(0, -1)}>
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

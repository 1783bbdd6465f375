import "./tracks.css";
import { Die, Shell } from "./Tracks";

/** A difference as a table's heading shows it. */
export const signed = (value: number) => (value > 0 ? `+${value}` : value < 0 ? `−${-value}` : "0");

/** The class that shades a result by who suffers. */
export const resultClass = (result: string) => `ct-result ct-hurts-${result.charAt(0).toLowerCase()}`;

interface Props {
  columns: readonly number[];
  /** A row for each face of the die. */
  table: readonly (readonly string[])[];
  caption: string;
  dieLabel: string;
  /** The heading of the column in use, that of the one a shell would give, and the face rolled. */
  lit?: number;
  shelled?: number;
  die?: number;
}

export function ResultsTable({ columns, table, caption, dieLabel, lit, shelled, die }: Props) {
  const light = (column?: number) => (column === lit ? " ct-lit" : column === shelled ? " ct-shelled" : "");
  return (
    <table class="ct-results" aria-label={caption}>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{dieLabel}</span>
          </th>
          {columns.map((column) => (
            <th key={column} scope="col" class={light(column)} aria-current={column === lit || undefined}>
              {signed(column)}
              {column === shelled && column !== lit && <Shell />}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.map((row, i) => (
          <tr key={i}>
            <th scope="row">
              <Die face={i + 1} />
              <span class="visually-hidden">{i + 1}</span>
            </th>
            {row.map((result, j) => (
              <td
                key={j}
                class={
                  resultClass(result) + light(columns[j]) + (columns[j] === lit && die === i + 1 ? " ct-rolled" : "")
                }
              >
                {result}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

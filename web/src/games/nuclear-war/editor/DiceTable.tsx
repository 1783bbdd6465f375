import { useState } from "preact/hooks";
import type { ThrowLayout } from "../../../api/games/nuclear-war";
import { Picker } from "../../../editor/fields";
import type { Form } from "../../../editor/form";
import { Notes } from "../../../editor/Notes";
import { t } from "../../../shell/i18n";
import { Button } from "../../../shell/ui/Button";
import { Toggle } from "../../../shell/ui/fields";
import { Die } from "../art/chance";
import type { Edition } from "./draft";
import { resultTitle } from "./names";
import { facesOf, orderMatters, resultOfPair, resultOfSum, sumsOf, withPairs, withSums } from "./rolls";

interface Props {
  form: Form<Edition>;
}

interface TableProps extends Props {
  throws: ThrowLayout[];
}

function Roll({
  form,
  label,
  place,
  onChange,
}: Props & { label: string; place: number; onChange(place: number): void }) {
  return (
    <Picker
      aria-label={label}
      aria-invalid={place < 0}
      value={place < 0 ? undefined : place}
      choices={form.value.results.map((result, index) => [index, resultTitle(result)])}
      onChange={onChange}
    />
  );
}

/** Rolls that a file lists twice, or that no dice can give, have no cell. Writing the table out again drops them. */
function Surplus({ form, onRewrite }: Props & { onRewrite(): void }) {
  const mistakes = form.mistakes.filter(({ path }) => /\.(sums|pairs)/.test(path));
  if (mistakes.length === 0) return null;
  return (
    <>
      <Notes notes={mistakes} apart />
      <div class="row">
        <Button onClick={onRewrite}>{t("dice.rewrite")}</Button>
      </div>
    </>
  );
}

export function Sums({ form, throws }: TableProps) {
  const { results } = form.value;
  const now = (sum: number) => resultOfSum(results, sum);
  const write = (placeOf: typeof now) => form.set("results", withSums(throws, results, placeOf));
  return (
    <>
      <div class="nw-ed-sums">
        {sumsOf(throws).map((sum) => (
          <div key={sum}>
            <b aria-hidden="true">{sum}</b>
            <Roll
              form={form}
              label={t("dice.sum", { sum })}
              place={now(sum)}
              onChange={(place) => write((other) => (other === sum ? place : now(other)))}
            />
          </div>
        ))}
      </div>
      <Surplus form={form} onRewrite={() => write(now)} />
    </>
  );
}

export function Pairs({ form, throws }: TableProps) {
  const { results } = form.value;
  const faces = facesOf(throws);
  const [asked, setAsked] = useState(false);
  const ordered = asked || orderMatters(throws, results);
  const now = (first: number, second: number) => resultOfPair(throws, results, [first, second]);
  const write = (placeOf: typeof now) =>
    form.set(
      "results",
      withPairs(throws, results, ({ dice }) => placeOf(...dice)),
    );

  function choose(first: number, second: number, place: number) {
    setAsked(ordered);
    write((a, b) => ((a === first && b === second) || (!ordered && a === second && b === first) ? place : now(a, b)));
  }

  function order(matters: boolean) {
    setAsked(matters);
    if (!matters) write((a, b) => now(Math.min(a, b), Math.max(a, b)));
  }

  const heading = (face: number) => (
    <>
      <Die face={face} />
      <span class="visually-hidden">{face}</span>
    </>
  );
  return (
    <>
      <Toggle label={t("dice.ordered")} help={t("dice.ordered.help")} value={ordered} onChange={order} />
      <div class="ed-scroll">
        <table class="ed-grid nw-ed-pairs" aria-label={t("board.dice_table")}>
          <thead>
            <tr>
              <td />
              {faces.map((second) => (
                <th key={second} scope="col">
                  {heading(second)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {faces.map((first) => (
              <tr key={first}>
                <th scope="row">{heading(first)}</th>
                {faces.map((second) => (
                  <td key={second}>
                    {(ordered || first <= second) && (
                      <Roll
                        form={form}
                        label={t("dice.pair", { first, second })}
                        place={now(first, second)}
                        onChange={(place) => choose(first, second, place)}
                      />
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Surplus form={form} onRewrite={() => write(now)} />
    </>
  );
}

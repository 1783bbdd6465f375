import type { Layout } from "../../../api/games/nuclear-war";
import { ChoiceField, IdField, NamesField, NumberField, SwitchField } from "../../../editor/fields";
import type { Form } from "../../../editor/form";
import { Group, Item } from "../../../editor/Item";
import { MistakesAt } from "../../../editor/Notes";
import { freeId } from "../../../editor/paths";
import { t } from "../../../shell/i18n";
import { Button } from "../../../shell/ui/Button";
import { Spinner } from "../art/chance";
import { Pairs, Sums } from "./DiceTable";
import type { Edition } from "./draft";
import { resultTitle } from "./names";
import { readiedFor } from "./rolls";

const chances = ["dice", "pairs", "spinner"] as const;

export function Results({ form, builtIn: { throws } }: { form: Form<Edition>; builtIn: Layout }) {
  const { chance, results } = form.value;

  function add() {
    const path = `results[${results.length}]`;
    const taken = results.map(({ id }) => id);
    form.set(path, { id: freeId("result", taken), times: 1 });
    form.reveal(`${path}.times`);
  }

  return (
    <>
      <Group title={t(chance === "spinner" ? "board.spinner" : "board.dice_table")}>
        <div class="nw-ed-chance">
          <ChoiceField
            path="chance"
            label={t("chance.title")}
            choices={chances.map((each) => [each, t(`chance.${each}`)])}
            onChange={(next) =>
              form.update((old) => ({ ...old, chance: next, results: readiedFor(throws, next, old.results) }))
            }
          />
        </div>
        {chance === "dice" && <Sums form={form} throws={throws} />}
        {chance === "pairs" && <Pairs form={form} throws={throws} />}
        {chance === "spinner" && (
          <div class="nw-ed-spinner">
            <Spinner results={results.filter(({ share = 0 }) => share > 0)} />
            <p class="soft">{t("chance.spinner.help")}</p>
          </div>
        )}
        <MistakesAt path="results" />
      </Group>
      <Group
        title={t("outcomes.title")}
        help={t("outcomes.help")}
        action={<Button onClick={add}>{t("outcomes.add")}</Button>}
      >
        <div class="ed-items">
          {results.map((result, index) => {
            const path = `results[${index}]`;
            const details = (
              <>
                <NamesField path={`${path}.names`} />
                <IdField item={path} peers={results} />
                <SwitchField path={`${path}.carrier_lost`} label={t("field.carrier_lost")} />
              </>
            );
            const shown = ["times", "add", "share", "sums", "pairs"];
            return (
              <Item key={index} path={path} title={resultTitle(result)} shown={shown} details={details}>
                <NumberField path={`${path}.times`} label={t("field.times")} />
                <NumberField path={`${path}.add`} signed label={t("field.add")} />
                {(chance === "spinner" || form.mistakes.some((mistake) => mistake.path === `${path}.share`)) && (
                  <NumberField path={`${path}.share`} label={t("field.share")} />
                )}
              </Item>
            );
          })}
        </div>
      </Group>
    </>
  );
}

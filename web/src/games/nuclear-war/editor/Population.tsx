import { NumberField } from "../../../editor/fields";
import type { Form } from "../../../editor/form";
import { Group } from "../../../editor/Item";
import { MistakesAt } from "../../../editor/Notes";
import { keepFocusNear } from "../../../editor/reveal";
import { t } from "../../../shell/i18n";
import { Button } from "../../../shell/ui/Button";
import { PopulationCard } from "../art/Card";
import { people } from "../words";
import { copiesIn, type Edition, playerCounts } from "./draft";

export function Population({ form }: { form: Form<Edition> }) {
  const { population, deal } = form.value;
  const everyone = population.reduce((sum, { value, copies }) => sum + value * copies, 0);

  function add() {
    const path = `population[${population.length}]`;
    form.set(path, { value: Math.max(0, ...population.map(({ value }) => value)) + 5, copies: 1 });
    form.reveal(`${path}.value`);
  }

  return (
    <>
      <Group
        path="population"
        title={t("population.title")}
        help={t("population.total", { total: copiesIn(population), people: people(everyone) })}
        action={<Button onClick={add}>{t("cards.add")}</Button>}
      >
        <div class="ed-items">
          {population.map(({ value }, index) => (
            <fieldset key={index} class="ed-item" aria-label={people(value)}>
              <div class="ed-fields">
                <span class="nw-ed-card">
                  <PopulationCard value={Math.max(0, value)} />
                </span>
                <NumberField path={`population[${index}].value`} label={t("field.amount")} />
                <NumberField path={`population[${index}].copies`} label={t("field.copies")} />
                <Button
                  icon="close"
                  label={t("editor.remove")}
                  onClick={() => {
                    keepFocusNear();
                    form.set(`population[${index}]`, undefined);
                  }}
                />
              </div>
              <MistakesAt path={`population[${index}]`} />
            </fieldset>
          ))}
        </div>
      </Group>
      <Group path="deal" title={t("deal.title")} help={t("deal.help")}>
        <div class="ed-fields">
          {playerCounts(form.value).map((players, index) => (
            <NumberField key={players} path={`deal[${index}]`} label={t("deal.for", { players })} />
          ))}
        </div>
        <div class="row">
          <Button off={deal.length < 2} onClick={() => form.set("deal", deal.slice(0, -1))}>
            {t("deal.fewer")}
          </Button>
          <Button onClick={() => form.set("deal", [...deal, Math.max(1, (deal.at(-1) ?? 2) - 1)])}>
            {t("deal.more")}
          </Button>
        </div>
      </Group>
    </>
  );
}

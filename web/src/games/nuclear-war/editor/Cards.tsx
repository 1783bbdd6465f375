import type { Effect } from "../../../api/games/nuclear-war";
import { ChoiceField, IdField, NamesField, NumberField, namesOfCopy, SwitchField } from "../../../editor/fields";
import type { Form } from "../../../editor/form";
import { Group, Item } from "../../../editor/Item";
import { MistakesAt } from "../../../editor/Notes";
import { freeId, withValue } from "../../../editor/paths";
import { language, t } from "../../../shell/i18n";
import { Button } from "../../../shell/ui/Button";
import { Toggle } from "../../../shell/ui/fields";
import { Card } from "../art/Card";
import { type CardFacts, cardsOf, findCard } from "../edition";
import { carrierLetter } from "../words";
import { cardsIn, copiesIn, type Edition, effects, isDrawable, type List, listNames } from "./draft";
import { cardTitle } from "./names";
import { withStopsFollowing } from "./position";

const blanks: Record<List, { stem: string; figures: object }> = {
  warheads: { stem: "warhead", figures: { megatons: 10, kills: 2 } },
  carriers: { stem: "carrier", figures: { capacity: 20 } },
  anti_missiles: { stem: "anti", figures: { stops: [] } },
  propaganda: { stem: "propaganda", figures: { amount: 5 } },
  secrets: { stem: "secret", figures: { effect: "steal", amount: 2 } },
};

interface Props {
  form: Form<Edition>;
  list: List;
  path: string;
  card: CardFacts;
}

/** A carrier bears the first letter of its id, and anti-missiles tell carriers apart by it. */
function carrierStem({ carriers }: Edition): string {
  const isFree = (letter: string) => carriers.every(({ id }) => carrierLetter(id) !== carrierLetter(letter));
  return [..."cdefghijklmnopqrstuvwxyzab"].find(isFree) ?? blanks.carriers.stem;
}

function add(form: Form<Edition>, list: List, model: object) {
  const path = `${list}[${form.value[list].length}]`;
  const taken = cardsOf(form.value).map(({ id }) => id);
  const stem = list === "carriers" ? carrierStem(form.value) : blanks[list].stem;
  form.set(path, { copies: 1, ...model, id: freeId(stem, taken) });
  form.reveal(`${path}.names.${language.value}`);
}

function remove({ form, path, card }: Props) {
  form.update((before) => {
    const edition = withValue(before, path, undefined);
    return card.kind === "carrier" ? withStopsFollowing(edition, card.id) : edition;
  });
}

function Stops({ form, path, stops }: Pick<Props, "form" | "path"> & { stops: string[] }) {
  const { carriers } = form.value;
  const ids = new Set([...carriers.map(({ id }) => id), ...stops]);
  return (
    <fieldset class="nw-ed-stops" data-path={`${path}.stops`} tabIndex={-1}>
      <legend>{t("field.stops")}</legend>
      {[...ids].map((id) => {
        const carrier = findCard({ carriers }, id);
        return (
          <Toggle
            key={id}
            label={carrier ? cardTitle(carrier) : id}
            value={stops.includes(id)}
            onChange={(on) => form.set(`${path}.stops`, on ? [...stops, id] : stops.filter((other) => other !== id))}
          />
        );
      })}
      <MistakesAt path={`${path}.stops`} deep />
    </fieldset>
  );
}

function Figures({ form, path, card }: Props) {
  switch (card.kind) {
    case "warhead":
      return (
        <>
          <NumberField path={`${path}.megatons`} label={t("field.megatons")} />
          <NumberField path={`${path}.kills`} label={t("field.kills")} />
        </>
      );
    case "carrier":
      return (
        <>
          <NumberField path={`${path}.capacity`} label={t("field.capacity")} />
          <SwitchField path={`${path}.bomber`} label={t("kind.bomber")} />
        </>
      );
    case "anti":
      return <Stops form={form} path={path} stops={card.stops ?? []} />;
    case "propaganda":
      return <NumberField path={`${path}.amount`} label={t("field.amount")} />;
    case "secret": {
      const { kind: _, amount, ...rest } = card;
      const counts = (effect: Effect) => !effect.startsWith("skip");
      return (
        <>
          <ChoiceField
            path={`${path}.effect`}
            label={t("field.effect")}
            choices={effects.map((effect) => [effect, t(`field.effect.${effect}`)])}
            onChange={(effect) => form.set(path, { ...rest, effect, amount: counts(effect) ? amount || 1 : amount })}
          />
          {(counts(card.effect) || Boolean(amount) || form.mistakes.some((each) => each.path === `${path}.amount`)) && (
            <NumberField path={`${path}.amount`} label={t("field.amount")} />
          )}
        </>
      );
    }
  }
}

function CardItem(props: Props) {
  const { form, list, path, card } = props;
  const { kind, ...written } = card;
  const details = (
    <>
      <NamesField path={`${path}.names`} />
      <IdField item={path} peers={cardsOf(form.value)} help={kind === "carrier" ? t("field.letter") : undefined} />
      {kind === "secret" && (
        <div>
          <SwitchField path={`${path}.peace_only`} label={t("field.peace_only")} />
          <SwitchField path={`${path}.top`} label={t("kind.top")} />
        </div>
      )}
    </>
  );
  return (
    <Item
      path={path}
      title={cardTitle(card)}
      picture={
        <span class="nw-ed-card">
          {isDrawable(card) && (
            <Card
              deck={{ carriers: form.value.carriers.filter(({ id }) => id !== card.id), [list]: [written] }}
              id={card.id}
            />
          )}
        </span>
      }
      shown={["copies", "megatons", "kills", "capacity", "bomber", "stops", "amount", "effect"]}
      details={details}
      onCopy={() => add(form, list, { ...written, names: namesOfCopy(written.names) })}
      onRemove={() => remove(props)}
    >
      <NumberField path={`${path}.copies`} label={t("field.copies")} />
      <Figures {...props} />
    </Item>
  );
}

export function Cards({ form }: { form: Form<Edition> }) {
  return (
    <>
      <p class="soft">{t("cards.total", { total: copiesIn(cardsOf(form.value)) })}</p>
      {listNames.map((list) => (
        <Group
          key={list}
          path={list}
          title={t("cards.heading", { kind: t(`cards.${list}`), total: copiesIn(form.value[list]) })}
          action={<Button onClick={() => add(form, list, blanks[list].figures)}>{t("cards.add")}</Button>}
        >
          <div class="ed-items">
            {cardsIn(form.value, list).map((card, index) => (
              <CardItem key={index} {...{ form, list, card }} path={`${list}[${index}]`} />
            ))}
          </div>
        </Group>
      ))}
    </>
  );
}

import { ChoiceField, CodeField, MistakesAt, NamesField, NumberField, SwitchField } from "../../../editor/fields";
import type { Form } from "../../../editor/form";
import { Group, Item } from "../../../editor/Item";
import { freeId, withValue } from "../../../editor/paths";
import { language, t } from "../../../shell/i18n";
import { Button } from "../../../shell/ui/Button";
import { Toggle } from "../../../shell/ui/fields";
import { Card } from "../art/Card";
import { type CardFacts, cardsOf, type Effect, findCard } from "../edition";
import { cardsIn, copiesIn, type Edition, effects, isDrawable, type List, listNames } from "./draft";
import { cardTitle } from "./names";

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

function add(form: Form<Edition>, list: List, model: object) {
  const path = `${list}[${form.value[list].length}]`;
  const taken = cardsOf(form.value).map(({ id }) => id);
  form.set(path, { copies: 1, ...model, id: freeId(blanks[list].stem, taken) });
  form.reveal(`${path}.names.${language.value}`);
}

/** Renames a card, or without an id removes it. Anti-missiles follow a carrier, unless another still has its id. */
function rename({ form, path, card }: Props, id?: string) {
  form.update((before) => {
    const edition = withValue(before, id === undefined ? path : `${path}.id`, id);
    if (card.kind !== "carrier" || edition.carriers.some((other) => other.id === card.id)) return edition;
    const follow = (stops: string[]) => stops.flatMap((each) => (each === card.id ? (id ?? []) : each));
    return { ...edition, anti_missiles: edition.anti_missiles.map((anti) => ({ ...anti, stops: follow(anti.stops) })) };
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
      return <Stops form={form} path={path} stops={card.stops} />;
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
            onChange={(effect) => form.set(path, { ...rest, effect, amount: counts(effect) ? amount || 1 : undefined })}
          />
          {(counts(card.effect) || Boolean(amount)) && (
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
      <CodeField path={`${path}.id`} label={t("editor.id")} onChange={(id) => rename(props, id)} />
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
      onCopy={() => add(form, list, written)}
      onRemove={() => rename(props)}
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

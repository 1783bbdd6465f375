import { useState } from "preact/hooks";
import { ChoiceField, NumberField, Picker, SwitchField } from "../../../editor/fields";
import type { Form } from "../../../editor/form";
import { Group } from "../../../editor/Item";
import { MistakesAt } from "../../../editor/Notes";
import { t } from "../../../shell/i18n";
import { Button } from "../../../shell/ui/Button";
import { Segments } from "../../../shell/ui/fields";
import { Card } from "../art/Card";
import { type CardFacts, cardsOf, findCard } from "../edition";
import { countryName } from "../words";
import { type Country, type Edition, isDrawable, type Position, playerCounts } from "./draft";
import { cardTitle } from "./names";
import { newCountry } from "./position";

interface Props {
  form: Form<Position>;
  edition: Edition;
}

const seatAt = (index: number) => `p${index + 1}`;
const choicesOf = (cards: CardFacts[]) => cards.map((card) => [card.id, cardTitle(card)] as const);

/** Cards in a row. Pressing one takes it away. */
function Pile({
  form,
  edition,
  path,
  label,
  ids,
  offered,
}: Props & { path: string; label: string; ids: string[]; offered: CardFacts[] }) {
  const [wanted, setWanted] = useState<string>();
  const next = (offered.find(({ id }) => id === wanted) ?? offered[0])?.id;
  return (
    <fieldset class="nw-ed-pile" data-path={path} tabIndex={-1}>
      <legend>{label}</legend>
      <p class="nw-ed-adder">
        <Picker aria-label={t("position.card")} value={next} choices={choicesOf(offered)} onChange={setWanted} />
        <Button off={!next} onClick={() => form.set(`${path}[${ids.length}]`, next)}>
          {t("position.add")}
        </Button>
      </p>
      <ul class="plain-list">
        {ids.map((id, index) => {
          const card = findCard(edition, id);
          const remove = () => {
            form.set(`${path}[${index}]`, undefined);
            form.reveal(path);
          };
          return (
            <li key={index}>
              <Button look="quiet" label={t("position.remove", { card: card ? cardTitle(card) : id })} onClick={remove}>
                <span class="nw-ed-card">{card && isDrawable(card) ? <Card deck={edition} id={id} /> : id}</span>
              </Button>
            </li>
          );
        })}
      </ul>
      <MistakesAt path={path} deep />
    </fieldset>
  );
}

function CountryItem({ form, edition, country, index }: Props & { country: Country; index: number }) {
  const path = `players[${index}]`;
  const name = countryName(seatAt(index));
  const offered = cardsOf({ ...edition, secrets: [] });
  const pile = { form, edition, offered };
  return (
    <fieldset class="ed-item" aria-label={name} data-path={path} tabIndex={-1}>
      <div class="ed-item-head">
        <h3 style={{ color: `var(--nw-${seatAt(index)})` }}>{name}</h3>
        <Button onClick={() => form.set(path, { population: 0, hand: [], queue: [] })}>{t("position.wipe_out")}</Button>
      </div>
      <MistakesAt path={path} />
      <div class="ed-fields">
        <NumberField path={`${path}.population`} label={t("position.population")} />
        <NumberField path={`${path}.lost_turns`} label={t("dossier.lost_turns")} />
      </div>
      <div class="ed-fields">
        <ChoiceField
          path={`${path}.carrier`}
          label={t("position.carrier")}
          choices={[[undefined, t("ui.none")], ...choicesOf(cardsOf({ carriers: edition.carriers }))]}
        />
        <NumberField path={`${path}.load`} label={t("position.load")} />
      </div>
      <Pile {...pile} path={`${path}.queue`} label={t("position.queue")} ids={country.queue} />
      <Pile {...pile} path={`${path}.hand`} label={t("board.hand")} ids={country.hand} />
    </fieldset>
  );
}

export function PositionSection({ form, edition }: Props) {
  const { players, discard } = form.value;
  const seat = (count: number) => Array.from({ length: count }, (_, index) => players[index] ?? newCountry(edition));
  return (
    <>
      <div class="ed-narrow stack">
        <p class="soft">{t("position.help")}</p>
        <Segments
          label={t("new.players")}
          value={players.length}
          choices={playerCounts(edition).map((count) => [count, String(count)])}
          onChange={(count) => form.set("players", seat(count))}
        />
        <div class="ed-fields">
          <ChoiceField
            path="turn"
            label={t("position.turn")}
            choices={players.map((_, index) => [seatAt(index), countryName(seatAt(index))])}
          />
          <SwitchField path="war" label={t("position.war")} />
        </div>
      </div>
      <Group path="players" title={t("position.countries")}>
        <div class="ed-items">
          {players.map((country, index) => (
            <CountryItem key={index} {...{ form, edition, country, index }} />
          ))}
        </div>
      </Group>
      <div class="ed-narrow">
        <Pile
          {...{ form, edition }}
          path="discard"
          label={t("position.discard")}
          ids={discard}
          offered={cardsOf(edition)}
        />
      </div>
    </>
  );
}

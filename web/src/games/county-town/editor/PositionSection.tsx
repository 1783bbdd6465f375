import { useMemo, useState } from "preact/hooks";
import { ChoiceField, NumberField } from "../../../editor/fields";
import type { Form } from "../../../editor/form";
import { Notes } from "../../../editor/Notes";
import { t } from "../../../shell/i18n";
import { Button } from "../../../shell/ui/Button";
import { announce } from "../../../shell/ui/feedback";
import { CounterIcon } from "../art/Counter";
import { type Edition, faceOf, nameOf, type Position } from "./draft";
import { Canvas } from "./map/Canvas";
import { sheetOf, without } from "./map/edits";
import { describer, faultySpaces, Pieces, Print, soughtBy, Warnings } from "./map/layers";

const phases = ["china-move", "china-combat", "japan-move", "japan-combat"];

export function PositionSection({ form, edition }: { form: Form<Position>; edition: Edition }) {
  const { disrupted } = form.value;
  const places = new Map(Object.entries(form.value.units));
  const sheet = useMemo(() => sheetOf(edition), [edition]);
  /** The counter last chosen, and whether it waits to be put down. */
  const [hand, setHand] = useState<{ id: string; lifted: boolean }>();
  const chosen = edition.units.find(({ id }) => id === hand?.id);
  const chosenAt = places.get(hand?.id ?? "");
  const pieces = edition.units.flatMap((unit) => {
    const space = places.get(unit.id);
    return space ? { unit, space, back: disrupted.includes(unit.id) } : [];
  });
  const offMap = edition.units.filter(({ id }) => !places.has(id));
  const strangers = [...places.keys(), ...disrupted].filter((id) => !edition.units.some((unit) => unit.id === id));
  const mistakes = form.mistakes.filter(({ path }) => /^(units|disrupted)/.test(path));
  const faulty = faultySpaces(mistakes, form.value);

  function pick(space: string, stroke?: "press" | "drag") {
    if (stroke === "drag") return;
    if (chosen && hand?.lifted && space !== chosenAt) {
      const to = space === sheet.data.town ? "TC" : space;
      form.update((position) => ({ ...position, units: { ...position.units, [chosen.id]: to } }));
      announce(t("position.placed", { unit: nameOf(chosen), space: to }));
      return setHand({ id: chosen.id, lifted: false });
    }
    // Choosing a stack again goes on to its next counter, and past the last to none.
    const stack = pieces.filter((piece) => piece.space === space).map(({ unit }) => unit.id);
    const id = stack[hand?.lifted ? stack.indexOf(hand.id) + 1 : 0];
    setHand(id === undefined ? undefined : { id, lifted: true });
  }

  function takeOff(...ids: string[]) {
    const units = Object.fromEntries([...places].filter(([id]) => !ids.includes(id)));
    form.update((position) => ({ ...position, units, disrupted: ids.reduce(without, disrupted) }));
    setHand(undefined);
  }

  const flip = (id: string) =>
    form.set("disrupted", disrupted.includes(id) ? without(disrupted, id) : [...disrupted, id]);

  return (
    <div class="ct-ed-layout ct-ed-position">
      <div class="ct-ed-above stack">
        <h2>{t("position.off_map", { total: offMap.length })}</h2>
        <div class="ct-ed-tray">
          {offMap.map((unit) => (
            <Button
              key={edition.units.indexOf(unit)}
              look="quiet"
              label={nameOf(unit)}
              pressed={unit === chosen}
              onClick={() => setHand({ id: unit.id, lifted: true })}
            >
              <CounterIcon face={faceOf(unit)} size={46} />
            </Button>
          ))}
        </div>
        <p class="ct-ed-tip" role="status">
          {chosen && hand?.lifted ? t("position.lifted", { unit: nameOf(chosen) }) : t("position.tip")}
        </p>
      </div>
      <Canvas
        sheet={sheet}
        box={sheet.box}
        describe={describer(edition, sheet, pieces, faulty)}
        selected={chosenAt}
        sought={soughtBy(form, sheet)}
        onPick={pick}
      >
        <Print sheet={sheet} edition={edition} />
        <Pieces sheet={sheet} pieces={pieces} />
        <Warnings sheet={sheet} spaces={faulty} />
      </Canvas>
      <div class="ct-ed-below stack">
        {chosen && chosenAt && (
          <fieldset class="row ct-ed-piece" aria-label={nameOf(chosen)}>
            <CounterIcon face={faceOf(chosen, disrupted.includes(chosen.id))} />
            {(chosen.back || disrupted.includes(chosen.id)) && (
              <Button pressed={disrupted.includes(chosen.id)} onClick={() => flip(chosen.id)}>
                {t("position.disrupted")}
              </Button>
            )}
            <Button onClick={() => takeOff(chosen.id)}>{t("position.take_off")}</Button>
          </fieldset>
        )}
        <Notes notes={mistakes} apart />
        {strangers.length > 0 && (
          <Button onClick={() => takeOff(...strangers)}>{t("position.take_off_unknown")}</Button>
        )}
        <div class="ed-fields">
          <NumberField path="turn" usual={1} label={t("position.turn")} />
          <NumberField path="shells" usual={edition.shells} label={t("position.shells")} />
        </div>
        <ChoiceField
          path="phase"
          label={t("position.phase")}
          choices={phases.map((phase) => [phase, t(`phase.${phase}`)])}
        />
      </div>
    </div>
  );
}

import { useState } from "preact/hooks";
import { useForm } from "../../../editor/form";
import { Group } from "../../../editor/Item";
import { Notes } from "../../../editor/Notes";
import { isWithin } from "../../../editor/paths";
import { fold } from "../../../editor/words";
import { t } from "../../../shell/i18n";
import { type Edition, nameOf } from "./draft";

type List = "take" | "clear" | "eliminate";

/** An empty list is left out, and so is a goal with none, which makes it the published one again. */
function withList(edition: Edition, list: List, ids: string[]): Edition {
  const { goal, ...rest } = edition;
  const lists = Object.entries({ ...goal, [list]: ids }).filter(([, each]) => each?.length);
  return lists.length > 0 ? { ...rest, goal: Object.fromEntries(lists) } : rest;
}

function useList(list: List) {
  const form = useForm();
  const edition = form.value as Edition;
  const path = `goal.${list}`;
  const notes = form.mistakes.filter((mistake) => isWithin(mistake.path, path));
  const set = (ids: string[], run?: string) => form.update((old) => withList(old as Edition, list, ids), run);
  return { edition, path, notes, set, ids: edition.goal?.[list] ?? [] };
}

const spacesIn = (text: string) =>
  fold(text)
    .toUpperCase()
    .split(/[\s,;、]+/)
    .filter(Boolean);

function Spaces({ list }: { list: List }) {
  const { path, notes, set, ids } = useList(list);
  const [typed, setTyped] = useState("");
  return (
    <>
      <div class="field">
        <label for={path}>{t(`field.${path}`)}</label>
        <input
          id={path}
          class="input"
          data-path={path}
          autocomplete="off"
          spellcheck={false}
          aria-invalid={notes.length > 0}
          aria-describedby={notes.length > 0 ? `${path}-notes` : undefined}
          value={spacesIn(typed).join() === ids.join() ? typed : ids.join(", ")}
          onInput={({ currentTarget: { value } }) => {
            setTyped(value);
            set(spacesIn(value), path);
          }}
        />
      </div>
      <Notes id={`${path}-notes`} notes={notes} />
    </>
  );
}

function Targets() {
  const { edition, path, notes, set, ids } = useList("eliminate");
  const japanese = edition.units.filter(({ group }) => group === "garrison" || group === "relief");
  // One that was named by mistake is listed too, so that it can be taken out.
  const listed = [...new Set([...japanese.map(({ id }) => id), ...ids])];
  return (
    <fieldset class="ct-ed-targets" data-path={path} tabIndex={-1}>
      <legend>{t(`field.${path}`)}</legend>
      {listed.map((id) => {
        const unit = edition.units.find((each) => each.id === id);
        return (
          <label key={id} class="toggle">
            <input
              type="checkbox"
              checked={ids.includes(id)}
              onChange={() => set(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id])}
            />
            <span>{unit ? nameOf(unit) : id}</span>
          </label>
        );
      })}
      <Notes id={`${path}-notes`} notes={notes} />
    </fieldset>
  );
}

export function Goal() {
  return (
    <Group title={t("field.goal")} help={t("field.goal.help")} path="goal">
      <Spaces list="take" />
      <Spaces list="clear" />
      <Targets />
    </Group>
  );
}

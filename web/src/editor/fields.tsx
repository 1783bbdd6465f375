// Fields that edit the value at a path of the form round them, and show the mistakes there.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { language, languages, localName, type Names, t } from "../shell/i18n";
import { useForm } from "./form";
import { Notes } from "./Notes";
import { isWithin, valueAt } from "./paths";
import { notANumber, unreadIn, withUnread } from "./unread";
import { fold, wholeNumber } from "./words";

interface Props {
  path: string;
  label: string;
  help?: string;
}

/** The text of the field at a path, if it is no value. */
function useUnreadText(path: string): string | undefined {
  const entry = unreadIn(useForm().value as object).find((each) => each.inField && each.path === path);
  return entry && String(entry.written);
}

/** Joins a control to its label, its help and its mistakes. `hushed` holds back the words about those. */
function useField<T>({ path, label, help }: Props, hushed = false) {
  const form = useForm();
  const id = useId();
  const found = form.mistakes.filter((mistake) => isWithin(mistake.path, path));
  const said = hushed ? [] : found;
  const invalid = found.some(({ warning }) => !warning);
  const described = [help && `${id}-help`, said.length > 0 && `${id}-notes`].filter(Boolean).join(" ");
  const notes = <Notes id={`${id}-notes`} notes={said} />;
  const small = help && <small id={`${id}-help`}>{help}</small>;
  return {
    form,
    value: valueAt(form.value, path) as T | undefined,
    control: { id, "data-path": path, "aria-invalid": invalid, "aria-describedby": described || undefined },
    notes,
    small,
    // The notes stand beside the field, so that a row of narrow fields can give them its whole width.
    wrap: (control: ComponentChildren, look = "") => (
      <>
        <div class={`field ${look}`}>
          <label for={id}>{label}</label>
          {control}
          {small}
        </div>
        {notes}
      </>
    ),
  };
}

interface NumberProps extends Props {
  /** What a missing value means. */
  usual?: number;
  /** Asks a phone for a keyboard that has a minus. */
  signed?: boolean;
  /** Takes the place of setting the path. */
  onChange?(value: number): void;
}

export function NumberField(props: NumberProps) {
  const { path, usual = 0, signed, onChange } = props;
  const value = (valueAt(useForm().value, path) as number | undefined) ?? usual;
  const unread = useUnreadText(path);
  // A number stays as it was typed, until the value changes some other way.
  const [typed, setTyped] = useState<{ text: string; value?: number }>();
  const text = unread ?? (typed?.value === value ? typed.text : String(value));
  const begun = typed?.text === text && /^[+-]?$/.test(fold(text));
  const { form, control, wrap } = useField(props, begun);

  function enter(text: string) {
    const number = wholeNumber(text);
    setTyped({ text, value: number });
    if (number === undefined) form.update((draft) => withUnread(draft as object, notANumber(path, text)), path);
    else if (onChange) onChange(number);
    else form.set(path, number, path);
  }

  return wrap(
    <input
      {...control}
      class="input"
      inputMode={signed ? "text" : "numeric"}
      autocomplete="off"
      value={text}
      onInput={(event) => enter(event.currentTarget.value)}
      onBlur={() => setTyped(undefined)}
      onKeyDown={(event) => {
        if (event.isComposing || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
        event.preventDefault();
        if (unread === undefined) enter(String(value + (event.key === "ArrowUp" ? 1 : -1)));
      }}
    />,
    "ed-number",
  );
}

export function TextField(props: Props & { lang?: string; placeholder?: string }) {
  const { form, value, control, wrap } = useField<string>(props);
  return wrap(
    <input
      {...control}
      class="input"
      lang={props.lang}
      placeholder={props.placeholder}
      autocomplete="off"
      value={value ?? ""}
      onInput={(event) => form.set(props.path, event.currentTarget.value || undefined, props.path)}
    />,
  );
}

/** A code, such as a hex's. What is typed stays as typed while the field has the focus. */
export function CodeField(props: Props & { upper?: boolean; onChange?(code: string): void }) {
  const { form, value = "", control, wrap } = useField<string>(props);
  const held = useUnreadText(props.path) ?? value;
  const [typed, setTyped] = useState<string>();
  const codeOf = (text: string) => (props.upper ? fold(text).toUpperCase() : fold(text));
  function enter(text: string) {
    setTyped(text);
    if (props.onChange) props.onChange(codeOf(text));
    else form.set(props.path, codeOf(text) || undefined, props.path);
  }
  return wrap(
    <input
      {...control}
      class="input"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={typed !== undefined && codeOf(typed) === held ? typed : held}
      onInput={(event) => enter(event.currentTarget.value)}
      onBlur={() => setTyped(undefined)}
    />,
  );
}

/** The id of the item at a path. What refers to it follows, so it never takes an id that one of `peers` has. */
export function IdField({ item, peers, help }: { item: string; peers: { id: string }[]; help?: string }) {
  const form = useForm();
  const path = `${item}.id`;
  function change(id: string) {
    const taken = id !== valueAt(form.value, path) && peers.some((peer) => peer.id === id);
    if (id && !taken) return form.rename(item, id, path);
    const why = { key: id ? "editor.id_taken" : "editor.id_needed", args: { written: id }, text: "" };
    form.update((draft) => withUnread(draft as object, { path, written: id, why, inField: true }), path);
  }
  return <CodeField path={path} label={t("editor.id")} help={help} onChange={change} />;
}

export type Choices<T> = readonly (readonly [value: T, label: string])[];

interface PickerProps<T> {
  value: T | undefined;
  choices: Choices<T>;
  onChange(value: T): void;
  class?: string;
  "aria-label"?: string;
  "aria-invalid"?: boolean;
  "data-path"?: string;
}

/** A bare select, which can also show a value that is none of its choices. */
export function Picker<T>({ value, choices, onChange, class: look = "", ...rest }: PickerProps<T>) {
  const chosen = choices.findIndex(([choice]) => choice === value);
  return (
    <select
      {...rest}
      class={`input ${look}`}
      value={chosen}
      onChange={(event) => {
        const choice = choices[Number(event.currentTarget.value)];
        if (choice) onChange(choice[0]);
      }}
    >
      {chosen < 0 && <option value={-1}>{String(value ?? "") || "?"}</option>}
      {choices.map(([, label], index) => (
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function ChoiceField<T>(props: Props & { choices: Choices<T>; usual?: T; onChange?(value: T): void }) {
  const { form, value, control, wrap } = useField<T>(props);
  const { path, choices, usual, onChange = (choice: T) => form.set(path, choice) } = props;
  return wrap(<Picker {...control} value={value ?? usual} choices={choices} onChange={onChange} />);
}

export function SwitchField(props: Props) {
  const { form, value, control, notes, small } = useField<boolean>(props);
  return (
    <>
      <label class="toggle">
        <input
          {...control}
          type="checkbox"
          checked={value === true}
          onChange={(event) => form.set(props.path, event.currentTarget.checked || undefined)}
        />
        <span>
          {props.label}
          {small}
        </span>
      </label>
      {notes}
    </>
  );
}

export function NamesField({ path }: { path: string }) {
  return (
    <div class="ed-fields">
      {Object.entries(languages).map(([code]) => (
        <TextField key={code} path={`${path}.${code}`} lang={code} label={t(`editor.name.${code}`)} />
      ))}
    </div>
  );
}

/** Any of a thing's names, for when it has none in the reader's language. */
export const anyName = (names?: Names) => names?.en || names?.zh || names?.ja || "";

/** A copy's names: only the one on show, so that renaming it leaves none of the original's in another language. */
export function namesOfCopy(names?: Names): Names | undefined {
  const name = localName(names, anyName(names));
  return name ? { [language.value]: name } : undefined;
}

// Fields that edit the value at a path of the form round them, and show the mistakes there.
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { languages, type Names, t } from "../shell/i18n";
import { Icon } from "../shell/ui/Icon";
import { type Mistake, useForm } from "./form";
import { isWithin, valueAt } from "./paths";
import { fold, wholeNumber } from "./words";

interface Props {
  path: string;
  label: string;
  help?: string;
}

export function Notes({ id, texts }: { id?: string; texts: string[] }) {
  if (texts.length === 0) return null;
  return (
    <ul id={id} class="ed-notes plain-list">
      {[...new Set(texts)].map((text) => (
        <li key={text}>
          <Icon name="warning" />
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}

export const textsOf = (mistakes: Mistake[]) => mistakes.map(({ text }) => text);

/** The mistakes of a list or a group as a whole, or with `deep` of all that is in it too. */
export function MistakesAt({ path, deep }: { path: string; deep?: boolean }) {
  const found = useForm().mistakes.filter((each) => (deep ? isWithin(each.path, path) : each.path === path));
  if (found.length === 0) return null;
  return (
    <div data-path={path} tabIndex={-1}>
      <Notes texts={textsOf(found)} />
    </div>
  );
}

/** Joins a control to its label, its help and its mistakes. */
function useField<T>({ path, label, help }: Props, own: string[] = []) {
  const form = useForm();
  const id = useId();
  const texts = [...own, ...textsOf(form.mistakes.filter((mistake) => isWithin(mistake.path, path)))];
  const described = [help && `${id}-help`, texts.length > 0 && `${id}-notes`].filter(Boolean).join(" ");
  const notes = <Notes id={`${id}-notes`} texts={texts} />;
  const small = help && <small id={`${id}-help`}>{help}</small>;
  return {
    form,
    value: valueAt(form.value, path) as T | undefined,
    control: { id, "data-path": path, "aria-invalid": texts.length > 0, "aria-describedby": described || undefined },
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
  // What is typed stays as typed, even while it is no number, until the value changes some other way.
  const [typed, setTyped] = useState<{ text: string; value: number }>();
  const text = typed?.value === value ? typed.text : String(value);
  const wrong = wholeNumber(text) === undefined && !/^[+-]?$/.test(fold(text));
  const { form, control, wrap } = useField(props, wrong ? [t("editor.whole_number")] : []);

  function enter(text: string) {
    const number = wholeNumber(text);
    setTyped({ text, value: number ?? value });
    if (number === undefined) return;
    if (onChange) onChange(number);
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
        enter(String(value + (event.key === "ArrowUp" ? 1 : -1)));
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

/** An id or a code. It changes when the field is left, since other things may refer to it. */
export function CodeField(props: Props & { upper?: boolean; onChange?(code: string): void }) {
  const { form, value = "", control, wrap } = useField<string>(props);
  const [typed, setTyped] = useState<string>();
  function settle() {
    if (typed === undefined) return;
    const code = props.upper ? fold(typed).toUpperCase() : fold(typed);
    setTyped(undefined);
    if (props.onChange) props.onChange(code);
    else form.set(props.path, code);
  }
  return wrap(
    <input
      {...control}
      class="input"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onBlur={settle}
      onKeyDown={(event) => event.key === "Enter" && !event.isComposing && settle()}
    />,
  );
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

import { useId } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

interface Choices<T> extends Field<T> {
  choices: readonly (readonly [value: T, label: string])[];
  help?: string;
}

/** A few choices side by side. */
export function Segments<T>({ label, value, choices, onChange }: Choices<T>) {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div>
        {choices.map(([choice, text]) => (
          <label key={text}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, value, choices, help, onChange }: Choices<T>) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={choices.findIndex(([choice]) => choice === value)}
        aria-describedby={help && `${id}-help`}
        onChange={(event) => {
          const chosen = choices[event.currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {choices.map(([, text], index) => (
          <option key={index} value={index}>
            {text}
          </option>
        ))}
      </select>
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

export function TextField(props: Field<string> & { placeholder?: string; maxLength?: number }) {
  const { label, value, onChange, ...rest } = props;
  return (
    <label class="field">
      <span>{label}</span>
      <input class="input" value={value} onInput={(event) => onChange(event.currentTarget.value)} {...rest} />
    </label>
  );
}

export function Toggle({ label, value, help, onChange }: Field<boolean> & { help?: string }) {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
    </label>
  );
}

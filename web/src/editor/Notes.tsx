// Mistakes and warnings, shown beside what they are about.
import { Button } from "../shell/ui/Button";
import { Icon } from "../shell/ui/Icon";
import { type Mistake, useForm } from "./form";
import { isWithin } from "./paths";
import { keepFocusNear } from "./reveal";

type Note = Pick<Mistake, "text"> & Partial<Mistake>;

/** A value of a file that has no field, and the buttons that settle it. */
export function Aside({ text, choices }: NonNullable<Mistake["aside"]>) {
  return (
    <span class="ed-aside">
      {" "}
      <code>{text}</code>{" "}
      {choices.map(({ label, choose }) => (
        <Button
          key={label}
          onClick={() => {
            keepFocusNear();
            choose();
          }}
        >
          {label}
        </Button>
      ))}
    </span>
  );
}

interface Props {
  id?: string;
  notes: Note[];
  /** They stand apart from their fields, so each says which it means, and a mistake can lead to it. */
  apart?: boolean;
}

export function Notes({ id, notes, apart }: Props) {
  if (notes.length === 0) return null;
  const distinct = new Map(notes.map((note) => [`${apart && note.where} ${note.text} ${note.aside?.text}`, note]));
  return (
    <ul id={id} class="ed-notes plain-list">
      {[...distinct].map(([key, { text, where, path, warning, aside }]) => (
        <li key={key} class={warning ? "ed-warning" : undefined} data-note={apart ? path : undefined} tabIndex={-1}>
          <Icon name="warning" />
          <span>
            {apart && where && <strong>{where} </strong>}
            {text}
            {aside && <Aside {...aside} />}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The mistakes of a list or a group as a whole, or with `deep` of all that is in it too. */
export function MistakesAt({ path, deep }: { path: string; deep?: boolean }) {
  const found = useForm().mistakes.filter((each) => (deep ? isWithin(each.path, path) : each.path === path));
  if (found.length === 0) return null;
  return (
    <div data-path={path} tabIndex={-1}>
      <Notes notes={found} apart={deep} />
    </div>
  );
}

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { t } from "../shell/i18n";
import { Button } from "../shell/ui/Button";
import { Dialog } from "../shell/ui/Dialog";
import { announce } from "../shell/ui/feedback";
import { useUnsent } from "../shell/unsent";
import { mostCharacters, PasteError, type Row, readRows } from "./spreadsheet";

interface Props<T> {
  /** What is pasted, such as "county-town/units". Text that has not been used is kept under this name. */
  name: string;
  help: string;
  /** What is there now, in the form that can be pasted. */
  current(): string;
  /** Throws a PasteError. */
  read(rows: Row[]): T;
  preview(value: T): ComponentChildren;
  onUse(value: T): void;
}

function attempt<T>(text: string, read: Props<T>["read"]): { value?: T; error?: PasteError } {
  try {
    return text.trim() ? { value: read(readRows(text)) } : {};
  } catch (error) {
    if (error instanceof PasteError) return { error };
    throw error;
  }
}

function PasteDialog<T>({ name, help, current, read, preview, onUse, onClose }: Props<T> & { onClose(): void }) {
  const id = useId();
  const [kept, keep] = useUnsent<string>("editor", `paste/${name}`);
  const [text, show] = useState(kept ?? "");
  function setText(next: string) {
    show(next);
    keep(next && next.length <= mostCharacters ? next : undefined);
  }
  const { value, error } = attempt(text, read);
  function use() {
    if (value === undefined) return;
    onUse(value);
    keep(undefined);
    announce(t("paste.done"));
    onClose();
  }
  return (
    <Dialog title={t("paste.title")} wide keepOpen onClose={onClose}>
      <p class="soft">{help}</p>
      <div class="field">
        <label for={id}>{t("paste.cells")}</label>
        <textarea
          id={id}
          class="input ed-paste"
          rows={8}
          wrap="off"
          spellcheck={false}
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-verdict`}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      <div id={`${id}-verdict`} role="status" class={error && "failure"}>
        {error && `${t("ui.line", { line: error.line })} ${t(error.key, error.args)}`}
        {value !== undefined && preview(value)}
      </div>
      <div class="row actions">
        <Button onClick={() => setText(current())}>{t("paste.current")}</Button>
        <Button look="primary" off={value === undefined} onClick={use}>
          {t("paste.use")}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button that asks for cells from a spreadsheet, and shows how they are read before they are used. */
export function Paste<T>(props: Props<T>) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="log" onClick={() => setOpen(true)}>
        {t("paste.title")}
      </Button>
      {open && <PasteDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

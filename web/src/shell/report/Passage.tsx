// The parts of a report that a player can write in.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { type Edits, limits } from "./edits";

/** `change` is given only while the report is being edited. */
export const Writing = createContext<{ edits: Edits; change?(id: string, text?: string): void }>({ edits: {} });

interface FieldProps {
  label: string;
  text: string;
  limit: number;
  focused?: boolean;
  onInput(text: string): void;
  children?: ComponentChildren;
}

function Field({ label, text, limit, focused, onInput, children }: FieldProps) {
  const area = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    // Measuring shrinks the field for a moment, which must not scroll the page.
    const top = scrollY;
    element.style.height = "0";
    element.style.height = `${element.scrollHeight + 2}px`;
    scrollTo(scrollX, top);
  }, [text]);
  useLayoutEffect(() => void (focused && area.current?.focus()), []);
  return (
    <>
      <textarea
        ref={area}
        aria-label={label}
        maxLength={limit}
        value={text}
        onInput={(event) => onInput(event.currentTarget.value.slice(0, limit))}
      />
      <div class="report-field-foot">
        {children}
        {text.length > limit * 0.8 && <small>{t("report.length", { length: text.length, limit })}</small>}
      </div>
    </>
  );
}

interface PassageProps {
  id: string;
  /** What it says until it is edited. */
  text: string;
  as?: "h1" | "h2" | "h3" | "p";
  look?: string;
}

/** A title, a heading or a piece of commentary. One that is emptied is left out. */
export function Passage({ id, text: original, as: Tag = "p", look = "" }: PassageProps) {
  const { edits, change } = useContext(Writing);
  const text = edits[id] ?? original;
  const looks = `report-passage report-${Tag} ${look}`;
  if (!change) {
    return text.trim() ? (
      <Tag class={looks} data-passage={id}>
        {text}
      </Tag>
    ) : null;
  }
  const label = t(Tag === "h1" ? "report.field.title" : Tag === "p" ? "report.field.text" : "report.field.heading");
  return (
    <div class={`${looks} report-field`} data-passage={id}>
      <Field
        label={label}
        text={text}
        limit={Tag === "p" ? limits.passage : limits.title}
        onInput={(typed) => change(id, typed === original ? undefined : typed)}
      >
        {id in edits && (
          <Button icon="undo" onClick={() => change(id)}>
            {t("report.restore")}
          </Button>
        )}
      </Field>
    </div>
  );
}

function OwnComment({ id }: { id: string }) {
  const { edits, change } = useContext(Writing);
  const [opened, setOpened] = useState(false);
  const text = edits[id] ?? "";
  if (!change) return <Passage id={id} text="" look="report-own" />;
  if (!opened && !text) {
    return (
      <Button icon="chat" look="report-add" onClick={() => setOpened(true)}>
        {t("report.add")}
      </Button>
    );
  }
  function write(typed: string) {
    setOpened(true);
    change?.(id, typed || undefined);
  }
  function remove() {
    setOpened(false);
    change?.(id);
  }
  return (
    <div class="report-passage report-own report-field" data-passage={id}>
      <Field label={t("report.field.own")} text={text} limit={limits.passage} focused={opened} onInput={write}>
        <Button icon="close" onClick={remove}>
          {t("report.remove")}
        </Button>
      </Field>
    </div>
  );
}

/** A part of a report, which ends with room for the player's own comment. A picture is cut only between two. */
export function Section({ id, look = "", children }: { id: string; look?: string; children: ComponentChildren }) {
  return (
    <section class={`report-section ${look}`} data-section={id}>
      {children}
      <OwnComment id={`${id}.own`} />
    </section>
  );
}

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../shell/i18n";
import { Button } from "../shell/ui/Button";
import { announce } from "../shell/ui/feedback";
import { Icon } from "../shell/ui/Icon";
import { useForm } from "./form";
import { MistakesAt } from "./Notes";
import { isWithin } from "./paths";
import { keepFocusNear } from "./reveal";
import { unreadIn } from "./unread";

interface Props {
  /** Its place in a list, such as "units[3]". */
  path: string;
  title: string;
  picture?: ComponentChildren;
  /** The keys of the fields that are always shown. A mistake in any other opens the details. */
  shown: string[];
  children: ComponentChildren;
  details: ComponentChildren;
  onCopy?(): void;
  /** Takes the place of removing the path. */
  onRemove?(): void;
}

/** One thing of a list: its figures, and the rest of it on request. */
export function Item({ path, title, picture, shown, children, details, onCopy, onRemove }: Props) {
  const form = useForm();
  const heading = useId();
  const isDetail = (other: string) => isWithin(other, path) && !shown.some((key) => isWithin(other, `${path}.${key}`));
  const needed = form.mistakes.some((mistake) => isDetail(mistake.path));
  const asked = form.revealed && isDetail(form.revealed.path) ? form.revealed : undefined;
  const [open, setOpen] = useState(needed || Boolean(asked));
  useLayoutEffect(() => {
    if (needed || asked) setOpen(true);
  }, [needed, asked]);

  function remove() {
    setOpen(false);
    if (onRemove) onRemove();
    else form.set(path, undefined);
    announce(t("editor.removed", { name: title }));
    keepFocusNear();
  }

  const faulty = form.mistakes.some((mistake) => !mistake.warning && isWithin(mistake.path, path));
  // A picture must not show a stand-in as if it were the figure.
  const unsure = unreadIn(form.value as object).some((entry) => entry.inField && isWithin(entry.path, path));
  return (
    <fieldset class={faulty ? "ed-item ed-faulty" : "ed-item"} aria-labelledby={heading} data-path={path} tabIndex={-1}>
      <div class="ed-item-head">
        {picture && <span class={unsure ? "ed-picture ed-unsure" : "ed-picture"}>{picture}</span>}
        <h3 id={heading}>{title}</h3>
        <button type="button" class="button quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
          {t("editor.details")}
          <Icon name="next" />
        </button>
      </div>
      <div class="ed-fields">{children}</div>
      <MistakesAt path={path} />
      {open && (
        <div class="stack ed-details">
          {details}
          <div class="row">
            {onCopy && <Button onClick={onCopy}>{t("editor.duplicate")}</Button>}
            <Button look="danger" onClick={remove}>
              {t("editor.remove")}
            </Button>
          </div>
        </div>
      )}
    </fieldset>
  );
}

interface GroupProps {
  title: string;
  /** The list whose own mistakes it shows. */
  path?: string;
  help?: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Group({ title, path, help, action, children }: GroupProps) {
  return (
    <section class="ed-group stack" data-path={path} tabIndex={-1}>
      <div class="ed-group-head">
        <h2>{title}</h2>
        {action}
      </div>
      {help && <p class="soft">{help}</p>}
      {path && <MistakesAt path={path} />}
      {children}
    </section>
  );
}

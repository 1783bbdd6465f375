import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { closeOnBack } from "../router";
import { Button } from "./Button";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** For a dialog that holds work: a click outside does not close it. */
  keepOpen?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a sheet at the bottom. */
export function Dialog({ title, onClose, wide, keepOpen, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const close = useRef(onClose);
  close.current = onClose;
  // A drag that starts or ends inside, as when text is selected, is reported as a click on the dialog too.
  const pressedOutside = useRef(false);
  useLayoutEffect(() => closeOnBack(() => close.current()), []);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector("h2")?.focus();
    // Closing before removal is what hands the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file picker inside sends this event too.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => (pressedOutside.current = event.target === dialog.current)}
      onPointerUp={(event) => (pressedOutside.current &&= event.target === dialog.current)}
      onClick={(event) => event.target === dialog.current && pressedOutside.current && !keepOpen && onClose()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="dialog-head">
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        <Button icon="close" look="quiet" label={t("ui.close")} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

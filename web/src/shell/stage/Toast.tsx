import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { type Notice, notice, openRule } from "./show";
import "./toast.css";

/** Opens the manual at a rule. Its number never stands alone, since "C6" is also a place on a map. */
export function RuleLink({ rule, numbered }: { rule: string | undefined; numbered?: boolean }) {
  if (!rule) return null;
  return (
    <Button
      icon="book"
      look="quiet rule-link"
      label={t("manual.rule", { rule })}
      onClick={() => (openRule.value = rule)}
    >
      {numbered ? t("manual.rule_number", { rule }) : t("manual.rule_word")}
    </Button>
  );
}

const icons = { refusal: "warning", hint: "hint", news: "chat" } as const;

/** A refusal, a hint or a line of chat. The first two stay until closed or play moves on, so that anyone can read them. */
export function Toast({ kind, text, rule, action, onClose }: Notice) {
  const box = useRef<HTMLDivElement>(null);
  const cameFrom = useRef(document.activeElement);
  function close() {
    const from = cameFrom.current;
    if (box.current?.contains(document.activeElement)) {
      const usable = (from instanceof HTMLElement || from instanceof SVGElement) && from.isConnected;
      (usable && from !== document.body ? from : box.current.closest("main"))?.focus({ preventScroll: true });
    }
    notice.value = null;
    onClose?.();
  }
  useLayoutEffect(() => {
    // Before the board hears of it, since Escape there lets go of a choice.
    function closeOnEscape(event: KeyboardEvent) {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.stopPropagation();
      close();
    }
    addEventListener("keydown", closeOnEscape, true);
    return () => removeEventListener("keydown", closeOnEscape, true);
  });
  return (
    <div ref={box} class={`toast toast-${kind} ${action ? "with-action" : ""}`}>
      <Icon name={icons[kind]} />
      <p>{text}</p>
      <RuleLink rule={rule} numbered={kind === "refusal"} />
      {action && (
        <Button
          onClick={() => {
            close();
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <Button icon="close" look="quiet" label={t("ui.close")} onClick={close} />
    </div>
  );
}

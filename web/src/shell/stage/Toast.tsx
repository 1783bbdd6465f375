import { t } from "../i18n";
import { Button } from "../ui/Button";
import { useEscape } from "../ui/escape";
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
export function Toast({ kind, text, rule, action }: Notice) {
  const close = useEscape(".toast", () => (notice.value = null));
  return (
    <div class={`toast toast-${kind} ${action ? "with-action" : ""}`}>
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

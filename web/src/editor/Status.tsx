// The bar that stays in view: undo, redo, and what the server thinks of the draft.
import { t } from "../shell/i18n";
import { Button } from "../shell/ui/Button";
import { Dialog } from "../shell/ui/Dialog";
import { explain } from "../shell/ui/Failure";
import { Icon } from "../shell/ui/Icon";
import type { Verdict } from "./check";
import type { Mistake } from "./form";
import { Aside } from "./Notes";
import type { DraftControls } from "./useDraft";

/** A mistake as the list of all shows it. */
export interface Listed extends Mistake {
  tab: string;
  go(): void;
}

/** "2 mistakes", or if there are none "1 warning". */
export function countOf(listed: Listed[]) {
  const mistakes = listed.filter(({ warning }) => !warning).length;
  const count = mistakes || listed.length;
  return { count, onlyWarnings: !mistakes, label: t(mistakes ? "editor.mistakes" : "editor.warnings", { count }) };
}

interface Props {
  draft: DraftControls;
  verdict: Pick<Verdict, "fresh" | "error">;
  listed: Listed[];
  onList(): void;
}

export function Status({ draft, verdict, listed, onList }: Props) {
  const [first] = listed;
  const { onlyWarnings, label } = countOf(listed);
  const found = !first ? "sound" : onlyWarnings ? "warned" : "faulty";
  return (
    <div class="ed-status" data-state={verdict.error ? "unchecked" : verdict.fresh ? found : "checking"}>
      <Button icon="undo" label={t("editor.undo")} off={!draft.canUndo} onClick={draft.undo} />
      <Button icon="undo" look="ed-mirrored" label={t("editor.redo")} off={!draft.canRedo} onClick={draft.redo} />
      <div class="ed-verdict" role="status">
        {verdict.error ? (
          <span class="ed-bad">{t("editor.unchecked", { cause: explain(verdict.error) })}</span>
        ) : first ? (
          <>
            <Button icon="warning" look={onlyWarnings ? "ed-warning" : "danger"} onClick={onList}>
              {label}
            </Button>
            <span class="ed-first">
              {first.where && <strong>{first.where} </strong>}
              {first.text}
            </span>
          </>
        ) : (
          <span class="ed-good">
            <Icon name={verdict.fresh ? "check" : "clock"} />
            {verdict.fresh ? t("editor.sound") : <span aria-hidden="true">{t("editor.checking")}</span>}
          </span>
        )}
      </div>
      {draft.unkept && (
        <p class="ed-bad ed-unkept" role="alert">
          {t("editor.unkept")}
        </p>
      )}
    </div>
  );
}

interface ListProps {
  listed: Listed[];
  /** What was asked for, and waits for the warnings to be read. */
  anyway?: { label: string; proceed(): void };
  onClose(): void;
}

export function MistakeList({ listed, anyway, onClose }: ListProps) {
  const closeAnd = (then: () => void) => () => {
    onClose();
    then();
  };
  const warnsOnly = listed.length > 0 && countOf(listed).onlyWarnings;
  return (
    <Dialog title={t(warnsOnly ? "editor.meant" : "editor.mend")} wide onClose={onClose}>
      {listed.length === 0 && <p>{t("editor.none_left")}</p>}
      <ul class="plain-list stack">
        {listed.map(({ tab, where, text, warning, aside, go }, index) => (
          <li key={index}>
            <button type="button" class="button ed-mistake" onClick={closeAnd(go)}>
              <strong class={warning ? "ed-warning" : undefined}>
                {[t(`section.${tab}`), where].filter(Boolean).join(" › ")}
              </strong>{" "}
              <span>{text}</span>
            </button>
            {aside && <Aside {...aside} />}
          </li>
        ))}
      </ul>
      {anyway && (
        <div class="row actions">
          <Button look="primary" onClick={closeAnd(anyway.proceed)}>
            {anyway.label}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

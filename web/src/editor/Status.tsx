// The bar that stays in view: undo, redo, and what the server thinks of the draft.
import { t } from "../shell/i18n";
import { Button } from "../shell/ui/Button";
import { Dialog } from "../shell/ui/Dialog";
import { explain } from "../shell/ui/Failure";
import { Icon } from "../shell/ui/Icon";
import type { Verdict } from "./check";
import type { DraftControls } from "./useDraft";

/** A mistake as the list of all shows it. */
export interface Listed {
  where: string;
  text: string;
  go(): void;
}

interface Props {
  draft: DraftControls;
  verdict: Omit<Verdict, "faults">;
  listed: Listed[];
  onList(): void;
}

export function Status({ draft, verdict, listed, onList }: Props) {
  const [first] = listed;
  const state = verdict.error ? "unchecked" : !verdict.fresh ? "checking" : first ? "faulty" : "sound";
  return (
    <div class="ed-status" data-state={state}>
      <Button icon="undo" label={t("editor.undo")} off={!draft.canUndo} onClick={draft.undo} />
      <Button icon="undo" look="ed-mirrored" label={t("editor.redo")} off={!draft.canRedo} onClick={draft.redo} />
      <div class="ed-verdict" role="status">
        {verdict.error ? (
          <span class="ed-bad">{t("editor.unchecked", { cause: explain(verdict.error) })}</span>
        ) : first ? (
          <>
            <Button icon="warning" look="danger" onClick={onList}>
              {t("editor.mistakes", { count: listed.length })}
            </Button>
            <span class="ed-first">{first.text}</span>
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

export function MistakeList({ listed, onClose }: { listed: Listed[]; onClose(): void }) {
  return (
    <Dialog title={t("editor.mend")} wide onClose={onClose}>
      <ul class="plain-list stack">
        {listed.map(({ where, text, go }, index) => (
          <li key={index}>
            <button
              type="button"
              class="button ed-mistake"
              onClick={() => {
                onClose();
                go();
              }}
            >
              <strong>{where}</strong> <span>{text}</span>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

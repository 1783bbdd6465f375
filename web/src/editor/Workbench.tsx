import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { coverOf } from "../shell/games";
import { language, t } from "../shell/i18n";
import { address, navigate } from "../shell/router";
import { Failure } from "../shell/ui/Failure";
import { useAction, useTitle } from "../shell/ui/hooks";
import { Actions, type Objection } from "./Actions";
import type { Bench } from "./bench";
import { checkPosition, recordOf, useEditionVerdict, useVerdict } from "./check";
import { type Form, FormContext, type Mistake } from "./form";
import { formOf, positionOf } from "./forms";
import type { History } from "./history";
import { MistakesAt } from "./Notes";
import { PositionStart } from "./PositionStart";
import { isWithin } from "./paths";
import { useReveal } from "./reveal";
import { countOf, type Listed, MistakeList, Status } from "./Status";
import { readable, unreadIn } from "./unread";
import { type Draft, type DraftControls, useDraft } from "./useDraft";

const positionTab = "position";

function useShortcuts({ undo, redo }: DraftControls) {
  useEffect(() => {
    function press(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) redo();
      else undo();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** Keeps undo and Open within reach if a draft cannot be drawn, since a reload would bring the same draft back. */
function Guarded({ draft, children }: { draft: unknown; children: ComponentChildren }) {
  const [crash, retry] = useErrorBoundary((error) => reportError(error));
  useEffect(() => crash && retry(), [draft]);
  return crash ? <p class="failure">{t("editor.undrawable")}</p> : children;
}

export function Workbench({ bench, first }: { bench: Bench; first: History<Draft> }) {
  const { game, part } = bench;
  const draft = useDraft(game, first);
  const { edition } = draft;
  const [objection, setObjection] = useState<Objection>();
  const acting = useAction();
  const { revealed, reveal } = useReveal();
  const title = t("editor.title", { game: coverOf(game)?.title[language.value] });
  useTitle(title);
  useShortcuts(draft);

  const asked = address.value.searchParams.get("tab");
  const section =
    asked === positionTab ? undefined : (part.sections.find(({ id }) => id === asked) ?? part.sections[0]);
  const show = (tab: string) => navigate(`?tab=${tab}`, "replace");

  const sent = readable(edition);
  const editionVerdict = useEditionVerdict(game, sent, unreadIn(edition).length > 0);
  const record = recordOf(game, sent, readable(positionOf(bench, draft)));
  const positionVerdict = useVerdict(!section && record, (signal) => checkPosition(record, signal));

  const setting = { bench, draft, reveal, revealed, run: acting.run };
  // A button's own check may be newer than the one that follows the draft.
  const warnings = objection?.warnings ?? editionVerdict.warnings;
  const editionForm = formOf("edition", { ...editionVerdict, warnings }, setting);
  const positionForm = section ? undefined : formOf("position", positionVerdict, setting);
  const editionFaulty = editionForm.mistakes.some(({ warning }) => !warning);

  const tabOf = (path: string) =>
    (part.sections.find(({ keys }) => keys.some((key) => isWithin(path, key))) ?? part.sections[0])?.id ?? "";
  const place = (mistake: Mistake, tab: string): Listed => ({
    ...mistake,
    tab,
    go() {
      show(tab);
      reveal(mistake.path);
    },
  });
  const listed = [
    ...editionForm.mistakes.map((mistake) => place(mistake, tabOf(mistake.path))),
    ...(positionForm?.mistakes ?? []).map((mistake) => place(mistake, positionTab)),
  ].sort((a, b) => Number(a.warning ?? false) - Number(b.warning ?? false));

  /** An edition that comes without a position leaves the present one as it is. */
  function open(opened: Draft) {
    draft.update((old) => ({ ...old, ...opened }));
    if (opened.position) show(positionTab);
  }

  return (
    <div
      class="ed-bench"
      onPointerDownCapture={draft.endRun}
      onFocusIn={({ target }) => target instanceof HTMLInputElement && draft.endRun()}
    >
      <div class="ed-head">
        <h1>{title}</h1>
        <Actions {...{ bench, draft, acting }} atPosition={!section} onOpen={open} onObjection={setObjection} />
      </div>
      <Failure error={acting.error} />
      <nav class="ed-tabs" aria-label={t("editor.sections")}>
        {[...part.sections.map(({ id }) => id), positionTab].map((id) => {
          const { count, onlyWarnings, label } = countOf(listed.filter(({ tab }) => tab === id));
          return (
            <button key={id} type="button" aria-current={id === (section?.id ?? positionTab)} onClick={() => show(id)}>
              {t(`section.${id}`)}
              {count > 0 && (
                <span class={onlyWarnings ? "ed-count ed-warning" : "ed-count"} role="img" aria-label={label}>
                  {count}
                </span>
              )}
            </button>
          );
        })}
      </nav>
      <div class="ed-section" tabIndex={-1}>
        <FormContext.Provider value={(positionForm ?? editionForm) as Form<unknown>}>
          <Guarded key={section?.id} draft={draft.latest()}>
            {positionForm && <PositionStart bench={bench} draft={draft} off={editionFaulty} />}
            <MistakesAt path="" />
            {section && <section.View form={editionForm} builtIn={bench.layout} />}
            {positionForm && <part.position.View form={positionForm} edition={edition} />}
          </Guarded>
        </FormContext.Provider>
      </div>
      <Status
        draft={draft}
        verdict={{
          fresh: editionVerdict.fresh && positionVerdict.fresh,
          error: editionVerdict.error ?? positionVerdict.error,
        }}
        listed={listed}
        onList={() => setObjection({})}
      />
      {objection && <MistakeList listed={listed} anyway={objection.anyway} onClose={() => setObjection(undefined)} />}
    </div>
  );
}

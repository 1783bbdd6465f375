import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { coverOf } from "../shell/games";
import { language, t } from "../shell/i18n";
import { address, navigate } from "../shell/router";
import { openNewGame } from "../shell/start";
import { Button } from "../shell/ui/Button";
import { Failure } from "../shell/ui/Failure";
import { useAction, useTitle } from "../shell/ui/hooks";
import { Balance } from "./Balance";
import { type Bench, mistakesOf } from "./bench";
import { checkEdition, checkPosition, recordOf, useVerdict, type Verdict } from "./check";
import { asJSON, download } from "./files";
import { type Form, FormContext } from "./form";
import type { History } from "./history";
import { Open } from "./Open";
import { isWithin, valueAt, withValue } from "./paths";
import { useReveal } from "./reveal";
import { type Listed, MistakeList, Status } from "./Status";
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
  const [dialog, setDialog] = useState<"open" | "balance" | "mistakes">();
  const acting = useAction();
  const { revealed, reveal } = useReveal();
  const title = t("editor.title", { game: coverOf(game)?.title[language.value] });
  useTitle(title);
  useShortcuts(draft);

  const asked = address.value.searchParams.get("tab");
  const section =
    asked === positionTab ? undefined : (part.sections.find(({ id }) => id === asked) ?? part.sections[0]);
  const show = (tab: string) => navigate(`?tab=${tab}`, "replace");
  const positionOf = (of: Draft) => part.position.of(of.edition, of.position);
  const recordNow = () => recordOf(game, draft.latest().edition, positionOf(draft.latest()));

  const editionVerdict = useVerdict(edition, async (signal) => (await checkEdition(game, edition, signal)).faults);
  const positionVerdict = useVerdict(!section && recordNow(), async (signal) =>
    section ? [] : checkPosition(recordNow(), signal),
  );

  function formOf(key: keyof Draft, read: (of: Draft) => object, verdict: Verdict): Form<object> {
    const update: Form<object>["update"] = (edit, run) =>
      draft.update((old) => ({ ...old, [key]: edit(read(old)) }), run);
    return {
      value: read(draft),
      mistakes: mistakesOf(bench, verdict.faults, edition),
      fresh: verdict.fresh,
      update,
      set: (path, value, run) => update((old) => withValue(old, path, value), run),
      reveal,
      revealed,
    };
  }
  const editionForm = formOf("edition", (of) => of.edition, editionVerdict);
  const positionForm = section ? undefined : formOf("position", positionOf, positionVerdict);

  const tabOf = (path: string) =>
    (part.sections.find(({ keys }) => keys.some((key) => isWithin(path, key))) ?? part.sections[0])?.id ?? "";
  const placed = [
    ...editionForm.mistakes.map((mistake) => ({ ...mistake, tab: tabOf(mistake.path) })),
    ...(positionForm?.mistakes ?? []).map((mistake) => ({ ...mistake, tab: positionTab })),
  ];
  const listed = placed.map(
    ({ tab, path, text }): Listed => ({
      where: [t(`section.${tab}`), part.nameAt(path, edition)].filter(Boolean).join(" › "),
      text,
      go() {
        show(tab);
        reveal(path);
      },
    }),
  );

  /** The last keystroke may not have been judged yet, so whatever needs a sound draft asks again. */
  const ifSound = (then: (edition: object) => void) => () =>
    acting.run(async () => {
      const now = draft.latest().edition;
      const { faults } = await checkEdition(game, now);
      const sound = faults.length === 0 && (Boolean(section) || (await checkPosition(recordNow())).length === 0);
      if (sound) then(now);
      else setDialog("mistakes");
    });

  const play = (company?: "link") =>
    ifSound((now) => {
      const from = section ? { edition: now, mostPlayers: part.players(now).at(-1) } : { record: recordNow() };
      openNewGame({ game, company, ...from });
    });

  async function save() {
    const now = draft.latest().edition;
    const name = String(valueAt(now, "name") ?? "");
    if (!section) return download(`${name} ${t("section.position")}`, "json", asJSON(recordNow()));
    // A draft with mistakes, or without a server, is saved too: JSON opens just as well.
    const checked = await checkEdition(game, now).catch(() => undefined);
    if (checked?.yaml) download(name, "yaml", checked.yaml);
    else download(name, "json", asJSON(now));
  }

  const close = () => setDialog(undefined);
  return (
    <div
      class="ed-bench"
      onPointerDownCapture={draft.endRun}
      onFocusIn={({ target }) => target instanceof HTMLInputElement && draft.endRun()}
    >
      <div class="ed-head">
        <h1>{title}</h1>
        <div class="ed-actions">
          <Button icon="upload" onClick={() => setDialog("open")}>
            {t("editor.open")}
          </Button>
          <Button icon="download" onClick={() => acting.run(save)}>
            {t(section ? "editor.save" : "editor.save_position")}
          </Button>
          {section && (
            <Button icon="chart" onClick={ifSound(() => setDialog("balance"))}>
              {t("editor.balance")}
            </Button>
          )}
          <Button icon="link" onClick={play("link")}>
            {t("editor.send")}
          </Button>
          <Button icon="play" look="primary" onClick={play()}>
            {t(section ? "editor.play" : "editor.play_position")}
          </Button>
        </div>
      </div>
      <Failure error={acting.error} />
      <nav class="ed-tabs" aria-label={t("editor.sections")}>
        {[...part.sections.map(({ id }) => id), positionTab].map((id) => {
          const count = placed.filter(({ tab }) => tab === id).length;
          return (
            <button key={id} type="button" aria-current={id === (section?.id ?? positionTab)} onClick={() => show(id)}>
              {t(`section.${id}`)}
              {count > 0 && (
                <span class="ed-count" role="img" aria-label={t("editor.mistakes", { count })}>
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
            {section && <section.View form={editionForm} />}
            {positionForm && editionVerdict.faults.length > 0 && <p class="note">{t("editor.edition_first")}</p>}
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
        onList={() => setDialog("mistakes")}
      />
      {dialog === "open" && (
        <Open bench={bench} onOpen={(next) => draft.update(() => ({ edition: next }))} onClose={close} />
      )}
      {dialog === "balance" && <Balance bench={bench} edition={edition} onClose={close} />}
      {dialog === "mistakes" && <MistakeList listed={listed} onClose={close} />}
    </div>
  );
}

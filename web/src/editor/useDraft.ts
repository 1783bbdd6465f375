import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { keep, keepOrHold, recall } from "../shell/storage";
import { amend, begin, change, endRun, type History, redo, shorten, undo } from "./history";

export interface Draft {
  edition: object;
  position?: object;
  /** See `Form.workspace`. No request or file holds it. */
  workspace?: Record<string, unknown>;
}

const keptSteps = 20;
const keyOf = (game: string) => `editor.${game}`;

export function recallDraft(game: string): History<Draft> | undefined {
  const kept = recall<Partial<History<Draft>>>(keyOf(game), {});
  const { past, present, future } = kept;
  if (present?.edition instanceof Object && Array.isArray(past) && Array.isArray(future))
    return { past, present, future };
}

/** Makes a draft the one that the editor opens next. Undo there brings back the one before. */
export function putDraft(game: string, draft: Draft) {
  const before = recallDraft(game);
  const next = before ? change(before, draft) : begin(draft);
  keepOrHold(keyOf(game), shorten(next, keptSteps));
}

/** A game's draft with its history, kept in the browser at every change and shared by its tabs. */
export function useDraft(game: string, first: History<Draft>) {
  const history = useSignal(first);
  const unkept = useSignal(false);

  function go(next: History<Draft>) {
    if (next === history.peek()) return;
    history.value = next;
    // Where room is short, the draft matters more than its history.
    unkept.value = ![keptSteps, 0].some((steps) => keep(keyOf(game), shorten(next, steps)));
    if (unkept.peek()) keepOrHold(keyOf(game), shorten(next, 0));
  }

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const reread = () => (history.value = recallDraft(game) ?? history.peek());
    addEventListener("storage", ({ key }) => key?.endsWith(keyOf(game)) && reread(), { signal });
    // A page that the browser put aside has heard nothing meanwhile, and would write over another tab's work.
    addEventListener("pageshow", ({ persisted }) => persisted && !unkept.peek() && reread(), { signal });
    return () => listening.abort();
  }, [game]);

  return {
    ...history.value.present,
    canUndo: history.value.past.length > 0,
    canRedo: history.value.future.length > 0,
    unkept: unkept.value,
    /** The draft at this instant, which may be newer than the one that was drawn. */
    latest: () => history.peek().present,
    update: (edit: (draft: Draft) => Draft, run?: string) =>
      go(change(history.peek(), edit(history.peek().present), run)),
    amend: (edit: (draft: Draft) => Draft) => go(amend(history.peek(), edit(history.peek().present))),
    undo: () => go(undo(history.peek())),
    redo: () => go(redo(history.peek())),
    endRun() {
      history.value = endRun(history.peek());
    },
  };
}

export type DraftControls = ReturnType<typeof useDraft>;

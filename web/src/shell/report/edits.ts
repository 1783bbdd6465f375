// What a player has written into reports. A passage's id is the same in every language.
import { useEffect, useState } from "preact/hooks";
import { keep, recallList } from "../storage";

export const limits = { title: 100, passage: 2000, reports: 20 };

/** Texts by their passage's id. */
export type Edits = Record<string, string>;

const storageKey = "reports";

const kept = () => recallList<[report: string, edits: Edits]>(storageKey, Array.isArray);

export function editsOf(report: string): Edits {
  const edits = kept().find(([each]) => each === report)?.[1] ?? {};
  return Object.fromEntries(Object.entries(edits).filter(([, text]) => typeof text === "string"));
}

/** Reports whether the browser stored them. */
export function keepEdits(report: string, edits: Edits): boolean {
  const others = kept().filter(([each]) => each !== report);
  const empty = Object.keys(edits).length === 0;
  return keep(storageKey, empty ? others : [...others.slice(1 - limits.reports), [report, edits]]);
}

export function useEdits(report: string) {
  const [{ edits, unstored }, setState] = useState(() => ({ edits: editsOf(report), unstored: false }));
  // Another tab's edits would otherwise be overwritten by the next key pressed here.
  useEffect(() => {
    const reread = () => setState((state) => (state.unstored ? state : { ...state, edits: editsOf(report) }));
    addEventListener("storage", reread);
    // A page that the browser put aside and brought back has heard nothing meanwhile.
    addEventListener("pageshow", reread);
    return () => {
      removeEventListener("storage", reread);
      removeEventListener("pageshow", reread);
    };
  }, [report]);
  const replace = (edits: Edits) => setState({ edits, unstored: !keepEdits(report, edits) });
  return {
    edits,
    unstored,
    /** With no text, the original comes back. */
    change(id: string, text?: string) {
      const { [id]: _, ...others } = edits;
      replace(text === undefined ? others : { ...others, [id]: text });
    },
    restoreAll: () => replace({}),
  };
}

import { useEffect, useState } from "preact/hooks";
import { isWithin } from "./paths";

/** The element that stands for a path, or else for the nearest thing that holds it, or else its note. */
function elementFor(path: string): HTMLElement | null {
  const pathOf = (element: HTMLElement) => element.dataset.path ?? "";
  const holders = [...document.querySelectorAll<HTMLElement>(".ed-section [data-path]")]
    .filter((element) => isWithin(path, pathOf(element)))
    .sort((a, b) => pathOf(a).length - pathOf(b).length);
  const notes = [...document.querySelectorAll<HTMLElement>(".ed-section [data-note]")];
  return holders.at(-1) ?? notes.find(({ dataset }) => dataset.note === path) ?? document.querySelector(".ed-section");
}

/** Takes the focus to a path, once the section and the details that hold it have been drawn. */
export function useReveal() {
  const [revealed, setRevealed] = useState<{ path: string }>();
  useEffect(() => {
    if (!revealed) return;
    const element = elementFor(revealed.path);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: "nearest" });
    setRevealed(undefined);
  }, [revealed]);
  return { revealed, reveal: (path: string) => setRevealed({ path }) };
}

/** For a button that is about to go: leaves the focus on the list that held it, without scrolling. */
export function keepFocusNear() {
  document.activeElement?.closest<HTMLElement>(".ed-group, .ed-section")?.focus({ preventScroll: true });
}

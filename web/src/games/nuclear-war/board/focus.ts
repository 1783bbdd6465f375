import { useEffect, useRef } from "preact/hooks";
import type { Choice } from "./choice";

/**
 * Leads the keyboard through a move: from a card to a target to the button that confirms. That button
 * goes when it is pressed, so focus is picked up again at the next decision. Escape starts over.
 */
export function useGuidedFocus(choice: Choice, moves: number) {
  const board = useRef<HTMLDivElement>(null);
  const engaged = useRef(false);
  const focus = (selector: string) => board.current?.querySelector<HTMLElement>(selector)?.focus();
  const deciding = choice.offered.length > 0;
  const next = choice.move ? "[data-confirm]" : choice.targets.length > 0 ? ".nw-rival[data-legal]" : null;

  useEffect(() => {
    if (choice.touched && next) focus(next);
  }, [choice.touched, choice.card, choice.target, next]);

  useEffect(() => {
    if (!deciding || !engaged.current || document.activeElement !== document.body) return;
    focus(next ?? ".nw-held[data-legal], .nw-orders button");
  }, [deciding, moves, next]);

  useEffect(() => {
    const element = board.current;
    const onKey = (event: KeyboardEvent) => {
      engaged.current = true;
      if (event.key !== "Escape" || !choice.touched) return;
      focus(".nw-held[aria-pressed=true], .nw-rival[aria-pressed=true]");
      choice.clear();
    };
    element?.addEventListener("keydown", onKey);
    return () => element?.removeEventListener("keydown", onKey);
  });
  return board;
}

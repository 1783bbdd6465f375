import { useEffect, useRef } from "preact/hooks";
import type { Decision } from "./useDecision";

/**
 * Leads the keyboard through a move: from a card to a target to the button that confirms. That button
 * goes when it is pressed, so focus is picked up again at the next decision. Escape starts over.
 */
export function useGuidedFocus({ choice, offered, picked, taps, clear }: Decision, moves: number) {
  const board = useRef<HTMLDivElement>(null);
  const engaged = useRef(false);
  const focus = (selector: string) => board.current?.querySelector<HTMLElement>(selector)?.focus();
  const deciding = offered.length > 0;
  // In a salvo, one Enter too many on a country would aim every shot at it.
  const next = choice.salvo
    ? ".nw-planner select, .nw-planner button"
    : choice.moves.length > 0
      ? "[data-confirm]"
      : choice.targets.length > 0
        ? ".nw-rival[data-legal]"
        : null;

  useEffect(() => {
    if (taps > 0 && next) focus(next);
  }, [taps]);

  useEffect(() => {
    if (!deciding || !engaged.current || document.activeElement !== document.body) return;
    focus(next ?? ".nw-held[data-legal], .nw-orders button");
  }, [deciding, moves, next]);

  useEffect(() => {
    const element = board.current;
    const onKey = (event: KeyboardEvent) => {
      engaged.current = true;
      if (event.key !== "Escape" || !picked) return;
      focus(".nw-held[aria-pressed=true], .nw-rival[aria-pressed=true]");
      clear();
    };
    element?.addEventListener("keydown", onKey);
    return () => element?.removeEventListener("keydown", onKey);
  });
  return board;
}

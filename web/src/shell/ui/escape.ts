import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Closes a message at Escape. The result closes it too, and if the focus is in what `selector` matches,
 * hands it back to where it was when the message came.
 */
export function useEscape(selector: string, onClose: () => void): () => void {
  const cameFrom = useRef(document.activeElement);
  function close() {
    const from = cameFrom.current;
    const box = document.activeElement?.closest(selector);
    if (box) {
      const usable = (from instanceof HTMLElement || from instanceof SVGElement) && from.isConnected;
      if (usable) from.focus({ preventScroll: true });
      if (box.contains(document.activeElement)) box.closest("main")?.focus({ preventScroll: true });
    }
    onClose();
  }
  useLayoutEffect(() => {
    // Before the board hears of it, since Escape there lets go of a choice.
    function closeOnEscape(event: KeyboardEvent) {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.stopPropagation();
      close();
    }
    addEventListener("keydown", closeOnEscape, true);
    return () => removeEventListener("keydown", closeOnEscape, true);
  });
  return close;
}

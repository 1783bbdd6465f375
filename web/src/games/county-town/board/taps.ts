/** How far, in pixels, a press may wander and still be a tap. */
export const SLOP = 9;

/**
 * Calls `onTap` for a click that neither dragged nor pinched, and returns a function that stops listening.
 * `pressed` is false for a screen reader's click, which has a target and no point.
 */
export function listenForTaps(element: HTMLElement, onTap: (click: MouseEvent, pressed: boolean) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  let press: PointerEvent | undefined;

  element.addEventListener(
    "pointerdown",
    (event) => {
      press = event.isPrimary && event.button === 0 ? event : undefined;
    },
    options,
  );
  element.addEventListener(
    "pointermove",
    (event) => {
      if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP) press = undefined;
    },
    options,
  );
  // The pan gesture swallows a finger's click at the least tremor, so that click is made here. It has to be a click for
  // the shell's guard against double taps to see it.
  element.addEventListener(
    "touchend",
    (event) => {
      if (!event.cancelable) return;
      event.preventDefault();
      if (!press) return;
      const { clientX, clientY } = press;
      event.target?.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
      );
    },
    options,
  );
  element.addEventListener(
    "click",
    (event) => {
      onTap(event, press !== undefined);
      press = undefined;
    },
    options,
  );
  return () => listening.abort();
}

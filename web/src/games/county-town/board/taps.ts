const SLOP = 9;

/**
 * Calls `onTap` for a press that neither dragged nor pinched, and returns a function that stops listening.
 * Clicks will not do: the pan gesture swallows them at the least tremor of a finger.
 */
export function listenForTaps(element: HTMLElement, onTap: (event: MouseEvent) => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true, passive: false };
  let press: PointerEvent | undefined;
  let released = Number.NEGATIVE_INFINITY;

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
  element.addEventListener(
    "pointerup",
    (event) => {
      released = event.timeStamp;
      if (press) onTap(event);
      press = undefined;
    },
    options,
  );
  // The click that follows a touch could land on a button that the tap has just brought under the finger.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), options);
  // A screen reader clicks without pressing.
  element.addEventListener("click", (event) => event.timeStamp - released > 500 && onTap(event), options);
  return () => listening.abort();
}

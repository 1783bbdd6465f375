// The second half of a double click must not press whatever the first half brought up.
const controls = "button, a[href], label, summary, input, select, [role=button]";
/** The double-click time of Windows and macOS, in milliseconds. */
const interval = 500;
/** How far apart, in pixels, a thumb's two taps may land. */
const reach = 40;

interface FirstClick {
  time: number;
  x: number;
  y: number;
  onControl: boolean;
  /** The controls that could be pressed there, each with how it looked. */
  there: Map<Element, string>;
  /** It made a move, so even a button that looks the same now means another. */
  spent: boolean;
}

let first: FirstClick | undefined;

const lookOf = (control: Element) =>
  [control.textContent, control.getAttribute("aria-label"), control.getAttribute("aria-disabled")].join();

const isNear = ({ clientX, clientY }: MouseEvent, { x, y }: FirstClick) =>
  Math.hypot(clientX - x, clientY - y) <= reach;

/** The control clicked, and its neighbours, unless they lie under it or behind its dialog. */
function controlsAround({ clientX: x, clientY: y }: MouseEvent, target: Element): Map<Element, string> {
  const clicked = target.closest(controls);
  const near = [...(target.closest("dialog") ?? document).querySelectorAll(controls)].filter((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    return control === clicked || (distance > 0 && distance <= reach);
  });
  return new Map(near.map((control) => [control, lookOf(control)]));
}

function isStray(event: MouseEvent, target: Element): boolean {
  if (!first || event.timeStamp - first.time > interval || !isNear(event, first)) return false;
  const control = target.closest(controls);
  return first.spent || (control ? first.there.get(control) !== lookOf(control) : first.onControl);
}

/** Says that the click being handled has changed the game, so that its double does nothing at all. */
export function spendClick() {
  if (first) first.spent = true;
}

export function guardDoubleClicks() {
  // A label clicks its field again by itself, and the keyboard clicks too: neither comes with a press.
  let pressed = false;
  const early = { capture: true };
  addEventListener("pointerdown", () => (pressed = true), early);
  addEventListener(
    "pointermove",
    (event) => {
      if (first && !isNear(event, first)) first = undefined;
    },
    early,
  );
  addEventListener(
    "click",
    (event) => {
      const { target, timeStamp: time, clientX: x, clientY: y } = event;
      if (!pressed || event.detail === 0 || !(target instanceof Element)) return;
      pressed = false;
      if (isStray(event, target)) {
        event.preventDefault();
        event.stopImmediatePropagation();
        return;
      }
      const onControl = target.closest(controls) !== null;
      first = { time, x, y, onControl, there: controlsAround(event, target), spent: false };
    },
    early,
  );
  // A key that is held down is the keyboard's double click.
  addEventListener(
    "keydown",
    (event) => {
      if (!event.repeat || event.key !== "Enter" || event.target instanceof HTMLTextAreaElement) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    early,
  );
}

import { CounterIcon } from "../art/Counter";
import { describeUnit, faceNow } from "../names";
import type { Props } from "../types";

interface ChipProps {
  props: Props;
  unit: string;
  pressed: boolean;
  onClick(): void;
}

/** A counter that can be switched on and off. */
export function Chip({ props: { layout, view }, unit, pressed, onClick }: ChipProps) {
  return (
    <button
      type="button"
      class="ct-chip"
      aria-pressed={pressed}
      aria-label={describeUnit(layout, view.state, unit)}
      onClick={onClick}
    >
      <CounterIcon face={faceNow(layout, view.state, unit)} size={44} />
      {pressed && (
        <svg class="ct-tick" viewBox="0 0 16 16" aria-hidden="true">
          <path d="M4 8l3 3.5 5-6.5" />
        </svg>
      )}
    </button>
  );
}

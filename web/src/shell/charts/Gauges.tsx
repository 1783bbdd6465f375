import type { Step } from "../game";
import { type Show, seatColour } from "../stage/show";
import { LineChart } from "./LineChart";

/** A game's own measures, after each of some steps. */
export function Gauges({ show, steps }: { show: Show; steps: readonly Step[] }) {
  return (
    <div class="gauges">
      {show.client.gauges(show.setting).map(({ title, lines }) => (
        <LineChart
          key={title}
          title={title}
          moves={steps.map(({ n }) => n)}
          lines={lines.map(({ label, seat, value }, index) => ({
            label,
            colour: seat ? seatColour(show, seat) : `var(--seat-${(index % 6) + 1})`,
            values: steps.map((step) => value(step.state)),
          }))}
        />
      ))}
    </div>
  );
}

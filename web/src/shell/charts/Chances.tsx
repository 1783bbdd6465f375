import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Schemas } from "../../api/client";
import { coachPart } from "../coach/part";
import type { Step } from "../game";
import { t } from "../i18n";
import { linesOf, type Show, seatColour } from "../stage/show";
import { LineChart } from "./LineChart";
import { causeOf, swingsOf, turningPoints } from "./turning";

interface Props {
  show: Show;
  chances: Schemas["Chances"];
  /** Those at hand. A turning point among the others is named by its number. */
  steps: readonly Step[];
  at: number;
  onPick(move: number): void;
  /** The way to the coach, which alone judges the seat's own moves. */
  children: ComponentChildren;
}

function points(change: number): string {
  const rounded = Math.round(change * 100);
  return `${rounded < 0 ? "−" : rounded > 0 ? "+" : ""}${Math.abs(rounded)}`;
}

/** What was done in a step. The end of a phase logs only the next one's heading, which would blame the wrong phase. */
function deed(show: Show, step: Step): string | undefined {
  const [first] = linesOf(show, step);
  if (typeof first === "string") return first;
  return (step.move && show.client.moveLabel?.(step.move, show.setting)) || first?.heading;
}

/** Each seat's chance to win over a game, and what turned it for the seat in view. */
export function Chances({ show, chances, steps, at, onPick, children }: Props) {
  const { seatName } = show.setting;
  const seat = show.setting.seat ?? chances.seats[0] ?? "";
  const swings = useMemo(() => swingsOf(chances, seat), [chances, seat]);
  // Between two points of a sample, many have moved, so no change has one cause.
  const sampled = chances.every > 1;
  const turns = sampled ? [] : turningPoints(swings.filter((swing) => causeOf(swing, seat) !== "own"));
  const lines = chances.seats.map((each, column) => ({
    label: seatName(each),
    colour: seatColour(show, each),
    faint: each !== seat,
    values: chances.points.map((point) => 100 * (point.chances[column] ?? 0)),
  }));
  const own = lines[chances.seats.indexOf(seat)]?.values ?? [];
  const marks = turns.map(({ move }) => ({ move, value: own[move] ?? 0 }));
  const moves = chances.points.map(({ n }) => n);
  const chart = (
    <>
      <LineChart
        title={t("chances.title")}
        moves={moves}
        lines={lines}
        top={100}
        unit="%"
        at={at}
        marks={marks}
        onPick={onPick}
      />
      {coachPart(show.game)?.strongPlay && <p class="chart-note">{t("chances.strong")}</p>}
    </>
  );
  if (sampled) {
    return (
      <div class="stack chances">
        {chart}
        <p class="chart-note">{t("chances.sampled", { every: chances.every })}</p>
        {children}
      </div>
    );
  }
  return (
    <div class="stack chances">
      {chart}
      <h2>{t("chances.for", { name: seatName(seat) })}</h2>
      {children}
      <ol class="plain-list turning-points">
        {turns.map((swing, index) => {
          const step = steps.find(({ n }) => n === swing.move);
          const cause = causeOf(swing, seat);
          const name = cause === "others" ? seatName(swing.by) : "";
          return (
            <li key={swing.move}>
              <button type="button" aria-current={at === swing.move} onClick={() => onPick(swing.move)}>
                <span class="turning-number">{index + 1}</span>
                <span>
                  <strong>{t(`chances.${cause}.${swing.change > 0 ? "up" : "down"}`, { name })}</strong>{" "}
                  <small>{(step && deed(show, step)) ?? t("chart.move", { number: swing.move })}</small>
                </span>
                <strong class={swing.change > 0 ? "gain" : "loss"}>{points(swing.change)}</strong>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="chart-note">{t("chances.note")}</p>
    </div>
  );
}

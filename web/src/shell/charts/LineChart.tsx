import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import "./charts.css";

export interface Line {
  label: string;
  colour: string;
  /** One for each of the chart's moves. Null leaves a gap. */
  values: (number | null)[];
  /** A faint line stands back from the others. */
  faint?: boolean;
}

interface Props {
  title: string;
  /** The moves that have values, ascending. */
  moves: number[];
  lines: Line[];
  /** The top of the scale; by default a round number above every value. */
  top?: number;
  unit?: string;
  /** The move to draw a cursor at. */
  at?: number;
  /** Numbered points. */
  marks?: { move: number; value: number }[];
  onPick?(move: number): void;
}

const height = 170;
const margin = { left: 38, right: 12, top: 24, bottom: 22 };
/** Lines differ in more than colour. */
const dashes = ["", "7 3", "2 3", "9 3 2 3", "4 4", "12 4"];

/** The least number that is no smaller than `value` and halves neatly. */
function roundUp(value: number): number {
  const step = value <= 20 ? 2 : 10 ** Math.floor(Math.log10(value / 2));
  return Math.max(2, Math.ceil(value / step) * step);
}

const pinWidth = 20;

/** Moves ascending places apart until their pins do not overlap, and none is beyond `end`. */
function spread(places: number[], end: number): number[] {
  let previous = 0;
  return places.map((place, index) => {
    previous = Math.min(Math.max(place, previous + pinWidth), end - (places.length - 1 - index) * pinWidth);
    return previous;
  });
}

function useWidth() {
  const box = useRef<HTMLElement>(null);
  const [width, setWidth] = useState(280);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setWidth(entry.contentRect.width));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return [box, width] as const;
}

export function LineChart({ title, moves, lines, top, unit = "", at, marks = [], onPick }: Props) {
  const [box, width] = useWidth();
  const last = Math.max(1, moves.at(-1) ?? 0);
  const known = lines.map(({ values }) => values.filter((value) => value !== null));
  const ceiling = top ?? roundUp(known.flat().reduce((a, b) => Math.max(a, b), 0));
  const span = width - margin.left - margin.right;
  const starts = lines.flatMap(({ values }) => moves[values.findIndex((value) => value !== null)] ?? []);
  const first = Math.min(last - 1, ...starts);
  const x = (move: number) => margin.left + (span * (move - first)) / (last - first);
  const y = (value: number) => margin.top + (height - margin.top - margin.bottom) * (1 - value / ceiling);
  const path = (values: Line["values"]) =>
    values
      .map((value, index) => {
        if (value === null) return "";
        return `${(values[index - 1] ?? null) === null ? "M" : "L"}${x(moves[index] ?? 0).toFixed(1)} ${y(value).toFixed(1)}`;
      })
      .join("");
  const shown = (value: number | null | undefined) => (value == null ? "?" : `${Math.round(value)}${unit}`);
  const described = lines.map(({ label }, index) => {
    const values = known[index] ?? [];
    const highest = values.reduce((a, b) => Math.max(a, b), 0);
    return t("chart.line", { label, highest: shown(highest), last: shown(values.at(-1)) });
  });

  const cursor = moves.findLastIndex((move) => move <= (at ?? last));
  const lead = lines.findIndex(({ faint }) => !faint);
  const pins = spread(
    marks.map(({ move }) => x(move)),
    width - pinWidth / 2,
  );

  function pick(event: PointerEvent) {
    const offset = event.clientX - (box.current?.getBoundingClientRect().left ?? 0) - margin.left;
    if (event.buttons === 1)
      onPick?.(Math.max(first, Math.min(last, first + Math.round((offset / span) * (last - first)))));
  }

  return (
    <figure class={onPick ? "chart pickable" : "chart"} ref={box}>
      <figcaption>{title}</figcaption>
      <svg height={height} role="img" aria-label={described.join(" ")} onPointerDown={pick} onPointerMove={pick}>
        {[0, ceiling / 2, ceiling].map((value) => (
          <g key={value}>
            <path class="chart-grid" d={`M${x(first)} ${y(value)}H${x(last)}`} />
            <text x={margin.left - 5} y={y(value) + 4} text-anchor="end">
              {value}
              {unit}
            </text>
          </g>
        ))}
        <text x={x(first)} y={height - 5}>
          {t("review.start")}
        </text>
        <text x={x(last)} y={height - 5} text-anchor="end">
          {t("chart.move", { number: last })}
        </text>
        {lines.map(({ colour, values, faint }, index) => (
          <path
            key={index}
            class={faint ? "chart-line faint" : "chart-line"}
            d={path(values)}
            style={{ stroke: colour }}
            stroke-dasharray={dashes[(index - lead + 6) % 6]}
          />
        ))}
        {at !== undefined && <path class="chart-cursor" d={`M${x(at)} ${y(0)}V${y(ceiling)}`} />}
        {marks.map(({ move, value }, index) => (
          <g key={move} class="chart-mark">
            <path d={`M${pins[index]} 10L${x(move)} ${margin.top}V${y(value)}`} />
            <circle cx={x(move)} cy={y(value)} r="3" />
            <circle cx={pins[index]} cy="9" r="9" />
            <text x={pins[index]} y="13" text-anchor="middle">
              {index + 1}
            </text>
          </g>
        ))}
      </svg>
      <ul class="plain-list chart-legend">
        {lines.map(({ label, colour, values }, index) => (
          <li key={index}>
            <svg width="24" height="10" aria-hidden="true">
              <path
                class="chart-line"
                d="M0 5h24"
                style={{ stroke: colour }}
                stroke-dasharray={dashes[(index - lead + 6) % 6]}
              />
            </svg>
            {label} <strong>{shown(values[cursor])}</strong>
          </li>
        ))}
      </ul>
    </figure>
  );
}

import { t } from "../i18n";
import { percent } from "./wording";

interface Props {
  /** Each line has a chance for every move from `first` to `last`. */
  lines: { label: string; colour: string; chance(move: number): number }[];
  first: number;
  last: number;
  /** Stretches to name along the foot, by the move at which each begins. */
  stretches: { move: number; label: string }[];
  /** Lettered points on the first line, in the order of play. */
  pins: number[];
}

const [left, right, top, bottom] = [36, 352, 26, 156];
const mostLabels = 7;
const pinWidth = 19;
const dashes = ["", "6 3", "2 2", "8 2 2 2", "4 4", "11 3"];

export const pinLetter = (index: number) => String.fromCharCode(65 + index);

/** The chances to win over a game. Unlike the review's chart it measures nothing, so it can be saved as it is. */
export function ChanceChart({ lines, first, last, stretches, pins }: Props) {
  // Every stretch is as wide as the next, however many moves it took.
  function x(move: number) {
    const index = Math.max(
      0,
      stretches.findLastIndex((each) => each.move <= move),
    );
    const [from, to] = [index === 0 ? first : (stretches[index]?.move ?? first), stretches[index + 1]?.move ?? last];
    const share = Math.max(0, move - from) / Math.max(1, to - from);
    return left + ((right - left) * (index + share)) / Math.max(1, stretches.length);
  }
  const y = (chance: number) => bottom - (bottom - top) * chance;
  const moves = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  const path = ({ chance }: Props["lines"][number]) =>
    `M${moves.map((move) => `${x(move).toFixed(1)} ${y(chance(move)).toFixed(1)}`).join("L")}`;
  const named = stretches.filter((_, i) => i % Math.ceil(stretches.length / mostLabels) === 0);
  const described = lines.map(({ label, chance }) =>
    t("chart.line", { label, highest: percent(Math.max(...moves.map(chance))), last: percent(chance(last)) }),
  );
  const [lead] = lines;
  let pinned = 0;
  return (
    <figure class="report-chart">
      <svg viewBox="0 0 360 176" role="img" aria-label={described.join(" ")}>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <path class="report-chart-grid" d={`M${left} ${y(chance)}H${right}`} />
            <text x={left - 4} y={y(chance) + 4} text-anchor="end">
              {percent(chance)}
            </text>
          </g>
        ))}
        {named.map(({ move, label }, i) => (
          <g key={move}>
            <path class="report-chart-grid" d={`M${x(move)} ${top}V${bottom + 4}`} />
            <text x={(x(move) + x(named[i + 1]?.move ?? last)) / 2} y={bottom + 15} text-anchor="middle">
              {label}
            </text>
          </g>
        ))}
        {lead && <path d={`${path(lead)}V${bottom}H${left}z`} style={{ fill: lead.colour }} fill-opacity="0.12" />}
        {lines.map((line, i) => (
          <path
            key={i}
            class="report-chart-line"
            d={path(line)}
            style={{ stroke: line.colour }}
            stroke-width={i === 0 ? 2.2 : 1.3}
            stroke-dasharray={dashes[i]}
          />
        ))}
        {pins.map((move, i) => {
          pinned = Math.min(Math.max(x(move), pinned + pinWidth), right - 2 - (pins.length - 1 - i) * pinWidth);
          return (
            <g key={move} class="report-chart-pin">
              <path d={`M${pinned} 12L${x(move)} ${top}V${y(lead?.chance(move) ?? 0)}`} />
              <circle cx={x(move)} cy={y(lead?.chance(move) ?? 0)} r="2.8" />
              <circle cx={pinned} cy="10" r="9" />
              <text x={pinned} y="14" text-anchor="middle">
                {pinLetter(i)}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption>
        {lines.map(({ label, colour }, i) => (
          <span key={i}>
            <svg viewBox="0 0 24 10" width="24" height="10" aria-hidden="true">
              <path d="M0 5h24" style={{ stroke: colour }} stroke-width="2" stroke-dasharray={dashes[i]} />
            </svg>{" "}
            {label}
          </span>
        ))}
        <span>{t("report.estimate")}</span>
      </figcaption>
    </figure>
  );
}

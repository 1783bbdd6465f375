import { type Point, xy } from "../art/geometry";
import { placesOf, type Sheet } from "../art/sheet";
import type { Choices } from "./chooser";

/** The digits as pen strokes from their centres. As text, a hundred of them would be slow to lay out on a phone. */
const DIGITS = [
  "m0-5c4 0 4 10 0 10s-4-10 0-10",
  "m-2.2-3l2.7-2v10",
  "m-2.8-2.5c0-3.4 5.6-3.4 5.6 0c0 2.5-4 4.5-5.6 7.5h5.8",
  "m-2.7-3.3c1-2.8 5.2-1.9 5.2.7c0 1.6-1.4 2.4-3 2.4c2 0 3.3.8 3.3 2.5c0 3.2-4.8 3.6-5.7.8",
  "m1.5 5v-10l-5 7.2h7",
  "m2.5-5h-4.5l-.6 4.6c2-1.6 5.4-.8 5.4 2.3c0 3.6-4.7 3.9-5.6 1.4",
  "m2-5c-3.5 0-4.8 3-4.8 7c0 4 5.6 4 5.6 0s-5.6-3.5-5.6 0",
  "m-3-5h6l-4 10",
  "m0-.4c-3.4 0-3.4-4.6 0-4.6s3.4 4.6 0 4.6c-3.8 0-3.8 5.4 0 5.4s3.8-5.4 0-5.4",
  "m-2 5c3.5 0 4.8-3 4.8-7c0-4-5.6-4-5.6 0s5.6 3.5 5.6 0",
];

const disc = (at: Point, r: number) => `M${xy(at)}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

function figure(at: Point, value: number): string {
  return [...String(value)]
    .map((digit, i, all) => `M${xy({ x: at.x + (i - (all.length - 1) / 2) * 7.5, y: at.y })}${DIGITS[Number(digit)]}`)
    .join("");
}

/** A dot on each lit space, with its path's cost: in the middle of an empty one, and under the counters of another. */
export function Costs({ sheet, choices }: { sheet: Sheet; choices: Choices }) {
  const taken = new Set(Object.values(choices.now.positions));
  const dots = [...choices.lit].flatMap(([space, { cost }]) =>
    placesOf(sheet, space).map(({ x, y }) => ({ x, y: taken.has(space) ? y + 27 : y, cost })),
  );
  return (
    <g>
      <path class="ct-cost-dots" d={dots.map((dot) => disc(dot, dot.cost ? 10 : 6)).join("")} />
      <path class="ct-cost-figures" d={dots.map((dot) => (dot.cost ? figure(dot, dot.cost) : "")).join("")} />
    </g>
  );
}

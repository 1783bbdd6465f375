import { type Box, centreOf } from "./geometry";
import type { Sheet } from "./sheet";

/** Narrower boxes than this could not hold their numbers. */
const LEAST_WIDTH = 26;

/** The box of each turn, or none if the sheet has no room for them. */
function turnBoxes({ trackBox, data: { turns = 0 } }: Sheet): Box[] {
  if (!trackBox || !Number.isInteger(turns) || turns * LEAST_WIDTH > trackBox.width) return [];
  const width = trackBox.width / turns;
  return Array.from({ length: turns }, (_, i) => ({ ...trackBox, x: trackBox.x + i * width, width }));
}

function Numeral({ box, turn }: { box: Box; turn: number }) {
  const { x, y } = centreOf(box);
  return (
    <text x={x} y={y + 7}>
      {turn}
    </text>
  );
}

/** The turn track along the top of the sheet. */
export function PrintedTrack({ sheet }: { sheet: Sheet }) {
  return turnBoxes(sheet).map((box, i) => (
    <g key={box.x} class="ct-turn-box">
      <rect {...box} />
      <Numeral box={box} turn={i + 1} />
    </g>
  ));
}

export function TurnMarker({ sheet, turn }: { sheet: Sheet; turn: number }) {
  const box = turnBoxes(sheet)[turn - 1];
  if (!box) return null;
  const { x, y } = centreOf(box);
  return (
    <g class="ct-turn-box ct-turn-marker">
      <rect x={x - 19} y={y - 19} width="38" height="38" rx="3" />
      <Numeral box={box} turn={turn} />
    </g>
  );
}

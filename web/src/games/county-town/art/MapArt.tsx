import "./map.css";
import { Cartouche, type CartoucheText } from "./Cartouche";
import { borderPath } from "./contours";
import { type Box, hexPath, translate } from "./geometry";
import { PrintedTrack } from "./PrintedTrack";
import { routeOf, type Sheet, type Space } from "./sheet";
import { Fields, Hills, Roads, Village } from "./Terrain";
import { Inset, TownHex } from "./Town";

export interface MapText extends CartoucheText {
  town: string;
  inset: string;
  /** The name of a village, an entry or a town space, or "" if it has none. */
  place: (space: string) => string;
}

const shrink = (box: Box, by: number) => ({
  x: box.x + by,
  y: box.y + by,
  width: box.width - 2 * by,
  height: box.height - 2 * by,
});

function Paper({ box }: { box: Box }) {
  const folds = [1, 2, 3].map((i) => `M${box.x + (box.width * i) / 4} ${box.y}v${box.height}`);
  return (
    <g>
      <rect class="ct-paper" {...box} />
      <path class="ct-fold" d={`${folds.join("")}M${box.x} ${box.y + box.height / 2}h${box.width}`} />
      <rect class="ct-frame" {...shrink(box, 10)} />
      <rect class="ct-frame-scale" {...shrink(box, 14)} />
      <rect class="ct-rule" {...shrink(box, 16)} />
    </g>
  );
}

/** An arrow that points into an entry hex from the nearer of the top and bottom edges. */
function Entry({ hex, sheet }: { hex: Space; sheet: Sheet }) {
  const flip = hex.y > sheet.mapBox.y + sheet.mapBox.height / 2 ? -1 : 1;
  return (
    <g transform={translate(hex)}>
      <path class="ct-entry-edge" d={hexPath({ x: 0, y: 0 }, 0.93)} />
      <path class="ct-entry" d="M-4-58h8v8h6L0-38l-10-12h6z" transform={`scale(1 ${flip})`} />
    </g>
  );
}

/** All that is printed on the sheet, to go inside an `<svg>` whose view box lies within `sheet.box`. */
export function MapArt({ sheet, text }: { sheet: Sheet; text: MapText }) {
  const { data, hexes } = sheet;
  const find = (ids?: readonly string[] | null) => [...new Set(ids)].flatMap((id) => sheet.spaces.get(id) ?? []);
  const edge = borderPath([...hexes, sheet.town]);
  const entries = find(data.entries);
  const villages = find(data.villages);
  const middle = { x: sheet.mapBox.x + sheet.mapBox.width / 2, y: sheet.mapBox.y + sheet.mapBox.height / 2 };
  return (
    <g class="ct-art">
      <Paper box={sheet.box} />
      <path class="ct-land" d={edge} />
      <Fields hexes={hexes.filter((hex) => !villages.includes(hex))} />
      <Hills hexes={hexes} />
      <path class="ct-grid" d={hexes.map((hex) => hexPath(hex)).join("")} />
      <path class="ct-edge" d={edge} />
      {villages.map((hex) => (
        <Village key={hex.id} at={hex} />
      ))}
      <Roads routes={(data.roads ?? []).map((road) => routeOf(sheet, road).map)} />
      <path class="ct-ring" d={borderPath([...sheet.links.map((link) => link.hex), sheet.town])} />
      <TownHex sheet={sheet} name={text.town} />
      {hexes.map((hex) => (
        <text key={hex.id} class={`ct-number ct-level-${hex.level}`} x={hex.x} y={hex.y + 26}>
          {hex.id}
        </text>
      ))}
      {villages
        .filter((hex) => !entries.includes(hex))
        .map((hex) => (
          <text key={hex.id} class="ct-place" x={hex.x} y={hex.y - 17}>
            {text.place(hex.id)}
          </text>
        ))}
      {entries.map((hex) => (
        <g key={hex.id}>
          <Entry hex={hex} sheet={sheet} />
          <text
            class="ct-place ct-entry-name"
            x={hex.x + (hex.x < middle.x ? 16 : -16)}
            y={hex.y + (hex.y > middle.y ? 55 : -44)}
            style={{ textAnchor: hex.x < middle.x ? "start" : "end" }}
          >
            {text.place(hex.id)}
          </text>
        </g>
      ))}
      <PrintedTrack sheet={sheet} />
      <Inset sheet={sheet} title={text.inset} label={text.place} />
      <Cartouche box={sheet.titleBox} text={text} />
    </g>
  );
}

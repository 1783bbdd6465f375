import "../board/marks.css";
import type { ComponentChildren } from "preact";
import { localName, t } from "../../../shell/i18n";
import { Counter, type Face } from "../art/Counter";
import { type Box, boxAround, translate, viewBox } from "../art/geometry";
import { MapArt } from "../art/MapArt";
import { laySheet, placesOf } from "../art/sheet";
import { mapText } from "../names";
import edition from "../tutorial/edition.json";

/** Diagrams use the tutorial's edition, so that their captions hold whichever edition is being played. */
export const sheet = laySheet(edition);

export const around = (...spaces: string[]) =>
  boxAround(
    spaces.flatMap((id) => sheet.spaces.get(id) ?? []),
    44,
  );

export function sampleFace(id: string, back = false): Face {
  const unit = edition.units.find((each) => each.id === id);
  const [strength = 0, movement = 0] = (back ? unit?.back : unit?.front) ?? [];
  return {
    faction: unit?.faction ?? "",
    symbol: unit?.symbol ?? "infantry",
    name: localName(unit?.name, id),
    strength,
    movement,
    back,
    fillsHex: unit?.group === "regular" && !back,
    defenceOnly: unit?.defence_only,
    start: back ? undefined : unit?.at,
  };
}

interface CutProps {
  box: Box;
  /** Each unit's space. Two in one space stand side by side. */
  units?: Record<string, string>;
  children?: ComponentChildren;
}

/** A piece cut from the map, with counters on it. */
export function Cut({ box, units = {}, children }: CutProps) {
  const gates = (space: string) => (space === "TW" || space === "TE" ? t(`space.${space}`) : "");
  return (
    <svg class="ct-cut" viewBox={viewBox(box)} width={box.width} aria-hidden="true">
      <MapArt sheet={sheet} text={mapText(gates)} />
      {children}
      {Object.entries(units).flatMap(([unit, space]) => {
        const stack = Object.keys(units).filter((other) => units[other] === space);
        const shift = (stack.indexOf(unit) - (stack.length - 1) / 2) * 48;
        return placesOf(sheet, space).map(({ x, y }) => (
          <g key={unit + x} transform={translate({ x, y: y + shift })}>
            <Counter face={sampleFace(unit)} />
          </g>
        ));
      })}
    </svg>
  );
}

export function Diagram({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <figure class="ct-diagram">
      <div>{children}</div>
      <figcaption>{t(caption)}</figcaption>
    </figure>
  );
}

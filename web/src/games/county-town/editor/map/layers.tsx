// What is drawn on the editor's map, from the bottom up.
import { useMemo } from "preact/hooks";
import type { UnitDraft } from "../../../../api/games/county-town";
import { anyName } from "../../../../editor/fields";
import type { Form, Mistake } from "../../../../editor/form";
import { valueAt } from "../../../../editor/paths";
import { hasMessage, language, localName, t } from "../../../../shell/i18n";
import { Counter } from "../../art/Counter";
import { type Box, curvePath, hexPath, translate, viewBox } from "../../art/geometry";
import { MapArt } from "../../art/MapArt";
import { placesOf, routeOf, type Sheet } from "../../art/sheet";
import { mapText } from "../../names";
import { type Edition, faceOf, nameOf } from "../draft";
import { gridHex } from "./edits";
import type { Photo } from "./photo";

export function placeName({ place_names }: Edition, space: string): string {
  const names = place_names?.[space];
  return localName(names, hasMessage(`space.${space}`) ? t(`space.${space}`) : anyName(names));
}

export interface Piece {
  unit: UnitDraft;
  space: string;
  back?: boolean;
}

/** Makes the function that says what is in a space, for a screen reader. */
export function describer(edition: Edition, sheet: Sheet, pieces: Piece[], faulty: string[]) {
  const paved = new Set(edition.roads.flat());
  const levels = [t("terrain.plain"), ...[1, 2, 3].map((level) => t("terrain.hills", { level }))];
  const [town, comma] = [t("terrain.town"), t("comma")];
  return (id: string) => {
    const space = sheet.spaces.get(id);
    const village = edition.villages.includes(id);
    const entry = edition.entries.includes(id);
    return [
      id,
      space?.inTown || id === edition.town ? town : space ? levels[space.level] : t("canvas.beyond"),
      paved.has(id) && t("terrain.road"),
      village && t("terrain.village"),
      entry && t("terrain.entry"),
      (village || entry || space?.inTown) && placeName(edition, id),
      ...pieces.flatMap(({ unit, space, back }) => (space === id ? [nameOf(unit), back && t("unit.disrupted")] : [])),
      faulty.includes(id) && t("canvas.faulty"),
    ]
      .filter(Boolean)
      .join(comma);
  };
}

export function Print({ sheet, edition }: { sheet: Sheet; edition: Edition }) {
  return useMemo(
    () => <MapArt sheet={sheet} text={mapText((space) => placeName(edition, space))} />,
    [sheet, language.value],
  );
}

/** The photo, and over it the grid and all that has been traced so far. */
export function Tracing({ sheet, photo, within }: { sheet: Sheet; photo: Photo; within: Box }) {
  const { picture, placement } = photo;
  if (!picture || placement.opacity === 0) return null;
  const { width, angle, opacity } = placement;
  const height = width * picture.aspect;
  const roads = (sheet.data.roads ?? []).map((road) => curvePath(routeOf(sheet, road).map)).join("");
  const grid = [...sheet.hexes, sheet.town].map((hex) => hexPath(hex)).join("");
  return (
    <>
      <svg {...within} viewBox={viewBox(within)} aria-hidden="true">
        <image
          class="ct-ed-photo"
          href={picture.url}
          {...{ x: -width / 2, y: -height / 2, width, height }}
          transform={`${translate(placement)} rotate(${angle})`}
          opacity={opacity / 100}
        />
      </svg>
      <g class="ct-ed-traced">
        <path class="ct-ed-halo" d={grid} />
        <path class="ct-ed-grid" d={grid} />
        <path class="ct-ed-road" d={roads} />
        {sheet.hexes.map((hex) => (
          <g key={hex.id} transform={translate(hex)}>
            <text y="-19">{hex.id}</text>
            <text y="24">{"▲".repeat(hex.level)}</text>
            {sheet.data.villages?.includes(hex.id) && <rect x="-6" y="-6" width="12" height="12" />}
          </g>
        ))}
      </g>
    </>
  );
}

/** Every place where a space is drawn, or would be if the map reached it. */
export function pointsOf(sheet: Sheet, space: string) {
  const places = placesOf(sheet, space);
  return places.length > 0 ? places : [gridHex(space) ?? []].flat();
}

export function Pieces({ sheet, pieces, scale = 1 }: { sheet: Sheet; pieces: Piece[]; scale?: number }) {
  return (
    <>
      {pieces.flatMap((piece, index) => {
        const stack = pieces.filter(({ space }) => space === piece.space);
        const offset = (stack.indexOf(piece) - (stack.length - 1) / 2) * 14;
        return pointsOf(sheet, piece.space).map((point, echo) => (
          <g key={`${index} ${echo}`} transform={`${translate(point)} scale(${scale}) translate(${offset} ${offset})`}>
            <Counter face={faceOf(piece.unit, piece.back)} />
          </g>
        ));
      })}
    </>
  );
}

/** The spaces that mistakes are about. */
export const faultySpaces = (mistakes: Mistake[], draft: unknown): string[] =>
  mistakes.flatMap(({ path, args }) => {
    const spaces = [args?.space ?? valueAt(draft, path), args?.from];
    return spaces.filter((space): space is string => typeof space === "string");
  });

/** Where on the sheet the mistake is that was last asked for. */
export function soughtBy(
  { revealed, mistakes, value }: Pick<Form<object>, "revealed" | "mistakes" | "value">,
  sheet: Sheet,
) {
  const asked = mistakes.filter(({ path }) => path === revealed?.path);
  const [space = ""] = faultySpaces(asked, value);
  const [point] = pointsOf(sheet, space);
  return revealed && point && { path: revealed.path, spot: { ...point, id: space } };
}

export function Warnings({ sheet, spaces }: { sheet: Sheet; spaces: string[] }) {
  return (
    <>
      {[...new Set(spaces)].flatMap((space) =>
        pointsOf(sheet, space).map((point, echo) => (
          <g key={`${space} ${echo}`} class="ct-ed-warning" data-faulty={space} transform={translate(point)}>
            <path d={hexPath({ x: 0, y: 0 }, 0.92)} />
            <circle cx="-19" cy="-17" r="11" />
            <text x="-19" y="-11">
              !
            </text>
          </g>
        )),
      )}
    </>
  );
}

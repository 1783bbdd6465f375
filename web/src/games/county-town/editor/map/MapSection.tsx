import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Form } from "../../../../editor/form";
import { Notes } from "../../../../editor/Notes";
import { isWithin, keysOf } from "../../../../editor/paths";
import { t } from "../../../../shell/i18n";
import { Button } from "../../../../shell/ui/Button";
import { boxAround, distance, HEX, hexPath } from "../../art/geometry";
import type { Edition } from "../draft";
import { Canvas } from "./Canvas";
import { gridHexes, isRemovable, mapKeys, sheetOf, withoutFaulty } from "./edits";
import { describer, faultySpaces, Pieces, Print, pointsOf, soughtBy, Tracing, Warnings } from "./layers";
import { PhotoPanel, Slider, useAligning } from "./PhotoPanel";
import { ToolPanel } from "./panels";
import { usePhoto } from "./photo";
import { Toolbox } from "./Toolbox";
import { brushes, type Tool, useTools } from "./tools";

/** The tool that mends each key of the edition. */
const menders: Record<string, Tool> = { rows: "edge", town: "town", roads: "road", entries: "entries" };

export function MapSection({ form }: { form: Form<Edition> }) {
  const edition = form.value;
  const sheet = useMemo(() => sheetOf(edition), [edition]);
  const tools = useTools(form, sheet);
  const photo = usePhoto(form.workspace);
  const aligning = useAligning(photo, sheet);
  const { tool } = tools;

  useLayoutEffect(() => {
    const [key = "", hex] = keysOf(form.revealed?.path ?? "");
    const mender =
      key === "place_names" ? (edition.entries.includes(String(hex)) ? "entries" : "villages") : menders[key];
    if (mender) tools.take(mender);
    if (key === "place_names") tools.select(String(hex));
  }, [form.revealed]);

  const mistakes = form.mistakes.filter(
    ({ path }) => mapKeys.some((key) => isWithin(path, key)) || path.endsWith("].at"),
  );
  const faulty = faultySpaces(mistakes, edition);
  const pieces = edition.units.flatMap((unit) => (unit.at ? { unit, space: unit.at } : []));
  const drawn = [...sheet.hexes, sheet.town];
  const beyond =
    tool === "edge"
      ? gridHexes.filter((hex) => {
          const gap = Math.min(...drawn.map((other) => distance(other, hex)));
          return gap > 1 && gap < HEX * 1.1;
        })
      : undefined;
  // The box takes in what lies off the map, so that it can be seen.
  const { x, y, width, height } = sheet.box;
  const outliers = [...(beyond ?? []), ...faulty.flatMap((space) => pointsOf(sheet, space))];
  const box = boxAround([{ x: x + 38, y: y + 38 }, { x: x + width - 38, y: y + height - 38 }, ...outliers], 38);
  const tip = (brushes as readonly string[]).includes(tool) ? "hills" : tool;

  return (
    <div class="ct-ed-layout">
      <div class="ct-ed-above stack">
        <Toolbox tool={tool} onTake={tools.take} />
        <p class="ct-ed-tip" role="status">
          {tool === "photo" && aligning.refused && <strong class="ed-bad">{t("photo.unlikely")} </strong>}
          {tool === "photo" && aligning.sought ? t("photo.point", { hex: aligning.sought }) : t(`brush.${tip}.tip`)}
        </p>
      </div>
      <Canvas
        sheet={sheet}
        box={box}
        beyond={beyond}
        describe={describer(edition, sheet, pieces, faulty)}
        selected={tools.selected}
        sought={soughtBy(form, sheet)}
        onPick={tools.pick}
        onFinish={() => tool === "road" && tools.select()}
        free={tool === "photo" ? aligning.pointer : undefined}
      >
        <Print sheet={sheet} edition={edition} />
        <Tracing sheet={sheet} photo={photo} within={tool === "photo" ? box : sheet.mapBox} />
        <path class="ct-ed-beyond" d={beyond?.map((hex) => hexPath(hex, 0.9)).join("")} />
        <g opacity={tool === "start" ? 1 : 0.75}>
          <Pieces sheet={sheet} pieces={pieces} scale={tool === "start" ? 1 : 0.55} />
        </g>
        <Warnings sheet={sheet} spaces={faulty} />
        {aligning.marked && <circle class="ct-ed-chosen" cx={aligning.marked.x} cy={aligning.marked.y} r="10" />}
      </Canvas>
      <div class="ct-ed-below stack">
        <Notes notes={mistakes} apart />
        {mistakes.some(({ path, aside }) => !aside && isRemovable(path)) && (
          <Button off={!form.fresh} onClick={() => form.update((old) => withoutFaulty(old, mistakes))}>
            {t("canvas.remove_faulty")}
          </Button>
        )}
        {tool === "photo" ? <PhotoPanel {...{ photo, sheet, aligning }} /> : <ToolPanel form={form} tools={tools} />}
        {photo.picture && <Slider photo={photo} of="opacity" range={[0, 100, 5]} />}
      </div>
    </div>
  );
}

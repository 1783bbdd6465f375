import { useState } from "preact/hooks";
import { Notes } from "../../../../editor/Notes";
import { t } from "../../../../shell/i18n";
import { Button } from "../../../../shell/ui/Button";
import { FileButton } from "../../../../shell/ui/FileButton";
import type { Point } from "../../art/geometry";
import type { Sheet } from "../../art/sheet";
import type { Photo } from "./photo";
import { aligned, narrowest, type Placement, widest } from "./placement";

/** What the pointer does to the photo: drags it, or marks where it shows the map's first hex and its last. */
export function useAligning(photo: Photo, sheet: Sheet) {
  const [seen, setSeen] = useState<Point[]>();
  const [refused, setRefused] = useState(false);
  const [first, last] = [sheet.hexes[0], sheet.hexes.at(-1)];
  function onPoint(point: Point) {
    const [before] = seen ?? [];
    setRefused(false);
    if (!before || !first || !last) return setSeen([point]);
    const next = aligned(photo.placement, [before, point], [first, last]);
    setSeen(next ? undefined : []);
    if (next) photo.place(() => next);
    else setRefused(true);
  }
  const onDrag = (by: Point) => photo.place(({ x, y }) => ({ x: x + by.x, y: y + by.y }), "photo");
  return {
    pointer: !photo.picture ? {} : seen ? { onPoint } : { onDrag },
    marked: seen?.[0],
    /** The last two points were too close together, or too far apart. */
    refused: refused && Boolean(seen),
    /** The hex to be pointed out next. */
    sought: seen && (seen.length > 0 ? last : first)?.id,
    toggle: () => setSeen(seen ? undefined : []),
  };
}

interface SliderProps {
  photo: Photo;
  of: keyof Placement;
  range: [least: number, most: number, step: number];
}

export function Slider({ photo, of, range: [min, max, step] }: SliderProps) {
  const value = photo.placement[of];
  const nudge = (steps: number) =>
    photo.place((now) => ({ [of]: Math.min(max, Math.max(min, now[of] + steps * step)) }));
  const name = t(`photo.${of}`);
  return (
    <div class="ct-ed-slider">
      <label class="field">
        <span>{name}</span>
        <input
          type="range"
          {...{ min, max, step, value }}
          onInput={({ currentTarget }) => photo.place(() => ({ [of]: currentTarget.valueAsNumber }), `photo ${of}`)}
        />
      </label>
      <Button icon="back" look="quiet" label={t("photo.less", { name })} onClick={() => nudge(-1)} />
      <Button icon="next" look="quiet" label={t("photo.more", { name })} onClick={() => nudge(1)} />
    </div>
  );
}

export function PhotoPanel(props: { photo: Photo; sheet: Sheet; aligning: ReturnType<typeof useAligning> }) {
  const { photo, sheet, aligning } = props;
  return (
    <>
      <div class="row">
        <FileButton label={t("photo.choose")} accept="image/*" onFile={(file) => photo.choose(file, sheet.mapBox)} />
        {photo.picture && (
          <Button look="danger" onClick={photo.remove}>
            {t("editor.remove")}
          </Button>
        )}
      </div>
      <div role="status">
        <Notes notes={photo.trouble ? [{ text: t(`photo.${photo.trouble}`) }] : []} />
      </div>
      {photo.picture && (
        <>
          <Button pressed={Boolean(aligning.sought)} onClick={aligning.toggle}>
            {t("photo.align")}
          </Button>
          <Slider photo={photo} of="x" range={[-600, 1600, 2]} />
          <Slider photo={photo} of="y" range={[-600, 1200, 2]} />
          <Slider photo={photo} of="width" range={[narrowest, widest, 4]} />
          <Slider photo={photo} of="angle" range={[-180, 180, 0.2]} />
        </>
      )}
    </>
  );
}

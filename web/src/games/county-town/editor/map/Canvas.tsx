// The map as a thing to point at, with a mouse, a finger or the keyboard.
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../../shell/i18n";
import { coarsePointer } from "../../../../shell/settings";
import { Button } from "../../../../shell/ui/Button";
import { type Box, distance, HEX, hexId, hexPath, type Point, parseHex, viewBox } from "../../art/geometry";
import type { Sheet } from "../../art/sheet";
import { stepCursor } from "../../board/navigation";
import { type Spot, spotsCrossed } from "./stroke";

interface Props {
  sheet: Sheet;
  box: Box;
  /** Hexes beyond the map that can be chosen too. */
  beyond?: Spot[];
  describe(space: string): string;
  selected?: string;
  /** The place of a mistake that is to be brought into view. */
  sought?: { path: string; spot: Spot };
  /** `stroke` is set when a pointer chose the space: "press" for the first, "drag" for those that a mouse then crosses. */
  onPick(space: string, stroke?: "press" | "drag"): void;
  /** A drag has ended, or Escape was pressed. */
  onFinish?(): void;
  /** Takes the pointer in place of the spaces. */
  free?: { onPoint?(point: Point): void; onDrag?(by: Point): void };
  children: ComponentChildren;
}

/** The width of a hex on the screen, in pixels. */
const fingerHex = 46;
const widestHex = 130;
const zoomStep = 1.35;

/** A step on the bare grid, where there is no inset to lead into. */
function stepOnGrid(from: string, key: string, has: (id: string) => boolean): string | undefined {
  const { row = 0, column = 0 } = parseHex(from) ?? {};
  const steps: Record<string, string[]> = {
    ArrowLeft: [hexId(row, column - 1), hexId(row, column - 2)],
    ArrowRight: [hexId(row, column + 1), hexId(row, column + 2)],
    ArrowUp: [hexId(row - 1, column), hexId(row - 1, column - 1)],
    ArrowDown: [hexId(row + 1, column), hexId(row + 1, column + 1)],
  };
  return steps[key] && (steps[key].find(has) ?? from);
}

export function Canvas(props: Props) {
  const { sheet, box, beyond, describe, selected, sought, onPick, onFinish, free, children } = props;
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const svg = useRef<SVGSVGElement>(null);
  const press = useRef<{ point: Point; spot?: Spot; dragged: boolean } | null>(null);
  const byMouse = useRef(false);
  /** Undefined fits the whole sheet. */
  const [hexWidth, setHexWidth] = useState(coarsePointer.peek() || innerWidth < 700 ? fingerHex : undefined);
  const centre = useRef<Point>(sheet.town);
  const [wanted, setCursor] = useState("TC");

  const town = { id: sheet.data.town, ...sheet.town };
  const spots: Spot[] = [...sheet.spaces.values(), town, ...(beyond ?? [])].filter(
    (spot) => !(beyond && "inTown" in spot && spot.inTown),
  );
  const echoes = beyond ? [] : sheet.links.map((link) => ({ id: link.hex.id, ...link.echo }));
  const cursor = spots.find((spot) => spot.id === wanted) ?? town;

  const matrix = () => svg.current?.getScreenCTM() ?? new DOMMatrix();
  const pointAt = (event: { clientX: number; clientY: number }): Point =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix().inverse());
  const spotAt = (point: Point) =>
    [...spots, ...echoes]
      .filter((spot) => distance(spot, point) < HEX * 0.58)
      .sort((a, b) => distance(a, point) - distance(b, point))[0];

  function middleOfView() {
    const { x = 0, y = 0, width = 0, height = 0 } = frame.current?.getBoundingClientRect() ?? {};
    return { clientX: x + width / 2, clientY: y + height / 2 };
  }

  function bringToMiddle(point: Point) {
    const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(matrix());
    const { clientX, clientY } = middleOfView();
    frame.current?.scrollBy(x - clientX, y - clientY);
  }
  useLayoutEffect(() => bringToMiddle(centre.current), [hexWidth]);
  useEffect(() => {
    if (!sought) return;
    setCursor(sought.spot.id);
    bringToMiddle(sought.spot);
  }, [sought?.path]);

  function zoom(factor: number) {
    centre.current = pointAt(middleOfView());
    const { clientWidth = 1, clientHeight = 1 } = frame.current ?? {};
    const fitting = HEX * Math.min(clientWidth / box.width, clientHeight / box.height);
    const next = Math.min((hexWidth ?? fitting) * factor, widestHex);
    setHexWidth(next > fitting * 1.05 ? next : undefined);
  }

  function pick(space: string | undefined, stroke?: "press" | "drag") {
    if (!space) return;
    setCursor(space);
    onPick(space, stroke);
  }

  function onPointerDown(event: PointerEvent) {
    byMouse.current = event.pointerType === "mouse";
    // A finger scrolls the map, and picks by its click.
    if (event.button !== 0 || !event.isPrimary || !(byMouse.current || free?.onDrag)) return;
    const point = pointAt(event);
    press.current = { point, spot: spotAt(point), dragged: false };
    svg.current?.setPointerCapture(event.pointerId);
    if (!free) pick(press.current.spot?.id, "press");
  }

  function onPointerMove(event: PointerEvent) {
    if (!press.current || !event.isPrimary) return;
    const point = pointAt(event);
    const { point: last, spot, dragged } = press.current;
    const crossed = free ? [] : spotsCrossed([...spots, ...echoes], last, point, spot);
    press.current = { point, spot: crossed.at(-1) ?? spot, dragged: dragged || crossed.length > 0 };
    free?.onDrag?.({ x: point.x - last.x, y: point.y - last.y });
    for (const each of crossed) pick(each.id, "drag");
  }

  function release() {
    if (press.current?.dragged && !free) onFinish?.();
    press.current = null;
  }

  function onClick(event: MouseEvent) {
    const picked = byMouse.current;
    byMouse.current = false;
    if (free) return free.onPoint?.(pointAt(event));
    if (!picked) pick((event.target as Element).getAttribute("data-space") ?? spotAt(pointAt(event))?.id);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const has = (other: string) => spots.some((spot) => spot.id === other);
    const ahead = (!beyond && stepCursor(sheet, cursor.id, event.key)) || stepOnGrid(cursor.id, event.key, has);
    if (ahead) {
      setCursor(ahead);
      svg.current?.querySelector(`[data-space="${ahead}"]`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (event.key === "Enter" || event.key === " ") pick(cursor.id);
    else if (event.key === "Escape") onFinish?.();
    else if (event.key === "+" || event.key === "=") zoom(zoomStep);
    else if (event.key === "-") zoom(1 / zoomStep);
    else return;
    event.preventDefault();
  }

  const size = hexWidth && { width: `${(box.width * hexWidth) / HEX}px`, height: `${(box.height * hexWidth) / HEX}px` };
  const chosen = spots.find((spot) => spot.id === selected);
  return (
    <div class="ct-ed-canvas">
      <div
        ref={frame}
        class="ct-ed-frame"
        data-path={sought?.path}
        role="listbox"
        tabIndex={0}
        aria-label={t("label.map")}
        aria-describedby={`${id}-keys`}
        aria-activedescendant={`${id}-${cursor.id}`}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <svg
          ref={svg}
          role="none"
          class={free?.onDrag ? "ct-ed-dragging" : undefined}
          viewBox={viewBox(box)}
          style={size || undefined}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={release}
          onPointerCancel={release}
        >
          {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group in an SVG takes no focus */}
          <g class="ct-ed-drawing" aria-hidden="true">
            {children}
            {chosen && <path class="ct-ed-chosen" d={hexPath(chosen, 0.96)} />}
            <path class="ct-ed-cursor" d={hexPath(cursor)} />
          </g>
          {spots.map((spot) => (
            <path
              key={spot.id}
              id={`${id}-${spot.id}`}
              class="ct-ed-spot"
              role="option"
              aria-selected={spot.id === selected}
              aria-label={describe(spot.id)}
              data-space={spot.id}
              d={hexPath(spot)}
            />
          ))}
        </svg>
      </div>
      <div class="ct-ed-view">
        <Button label={t("tool.out")} onClick={() => zoom(1 / zoomStep)}>
          −
        </Button>
        <Button label={t("tool.in")} onClick={() => zoom(zoomStep)}>
          +
        </Button>
        <Button onClick={() => zoom(0)}>{t("canvas.all")}</Button>
        {hexWidth && (
          <Button onClick={() => bringToMiddle(pointAt(middleOfView()).x < sheet.mapBox.x ? sheet.town : sheet.inset)}>
            {t("canvas.jump")}
          </Button>
        )}
        <small id={`${id}-keys`} class="soft">
          {t("canvas.keys")}
        </small>
      </div>
    </div>
  );
}

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { coarsePointer } from "../../../shell/settings";
import { spendClick } from "../../../shell/ui/doubleClicks";
import { boxAround, HEX, type Point } from "../art/geometry";
import { placesOf, type Sheet, spaceAt } from "../art/sheet";
import { Camera } from "./camera";
import type { Choices } from "./chooser";
import { CLOSE_SCALE, centreOfAction, inInset, reveal, stepCursor } from "./navigation";
import { listenForTaps } from "./taps";

/** A hex narrower than this on the screen is too small for a finger, so a tap zooms in instead. */
const FINGER = 44;
const ZOOM_STEP = 1.4;

/** Whether the screen is too small to show the map and the inset together. */
const isSmall = (camera: Camera, sheet: Sheet) => camera.scaleFor(sheet.box) * HEX < 32;

export type MapControls = ReturnType<typeof useMap>;

/** Joins the camera, the pointer and the keyboard to the player's choices. */
export function useMap(sheet: Sheet, choices: Choices) {
  const stage = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const [cursor, setCursor] = useState("TC");
  const [atTown, setAtTown] = useState(false);
  const latest = useRef(choices);
  latest.current = choices;

  const closeUp = (point: Point) =>
    camera.current?.show(boxAround([point], HEX), Math.max(CLOSE_SCALE, camera.current.scale));
  const showTown = () =>
    camera.current?.show(sheet.insetBox, Math.min(1.5, Math.max(0.72, camera.current.scaleFor(sheet.insetBox))));

  function goTo(space: string | undefined, margin?: number) {
    if (!space || !camera.current) return;
    setCursor(space);
    reveal(camera.current, sheet, [space], margin);
  }

  function tap(event: MouseEvent, pressed: boolean, view: Camera) {
    const target = event.target as Element;
    const point = view.pointAt(event);
    const { now } = latest.current;
    const counter = target.closest(".ct-fanned")?.getAttribute("data-unit") ?? undefined;
    const named = pressed ? now.positions[counter ?? ""] : target.getAttribute("data-space");
    const space = named ?? spaceAt(sheet, point);
    const tooSmall = pressed && coarsePointer.peek() && view.scale * HEX < FINGER;
    const toTown = space === sheet.data.town && !view.sees(sheet.insetBox);
    if (tooSmall || toTown) {
      // The map moves, so the second half of a double tap would choose whatever came under the finger.
      spendClick();
      return tooSmall ? closeUp(point) : showTown();
    }
    if (!space) return latest.current.stopLooking();
    if (space === sheet.data.town) return;
    setCursor(space);
    latest.current.choose(space, counter);
  }

  useLayoutEffect(() => {
    if (!stage.current || !world.current) return;
    const view = new Camera(stage.current, world.current, sheet.box, (box) => setAtTown(inInset(sheet, box)));
    camera.current = view;
    if (isSmall(view, sheet)) view.show(boxAround([sheet.town], HEX), CLOSE_SCALE, "at once");
    const stopListening = listenForTaps(stage.current, (event, pressed) => tap(event, pressed, view));
    return () => {
      stopListening();
      view.close();
    };
  }, [sheet]);

  const action = centreOfAction(sheet, choices.now);
  useEffect(() => {
    if (camera.current) reveal(camera.current, sheet, action);
  }, [
    sheet,
    choices.now.step === "place"
      ? [choices.now.props.view.state.group, ...choices.now.props.hint].join()
      : action.join(),
  ]);

  // A new decision starts with something to choose in view.
  const { step } = choices.now;
  useEffect(() => {
    const view = camera.current;
    if (!view || action.length > 0) return;
    const options =
      step === "attack" ? [...choices.lit.keys()] : choices.now.actors.map((unit) => choices.now.positions[unit] ?? "");
    const seen = options.flatMap((space) => placesOf(sheet, space)).some((place) => view.sees(boxAround([place], 24)));
    if (!seen) reveal(view, sheet, options.slice(0, 1));
  }, [step]);

  // A unit on the ring may be picked in the inset when all its ways lie on the map.
  useEffect(() => {
    const view = camera.current;
    const space = choices.now.origin;
    if (!view || !space || (step !== "move" && step !== "retreat")) return;
    const ways = [...choices.lit].sort((a, b) => (a[1].cost ?? 0) - (b[1].cost ?? 0)).map(([way]) => way);
    const seen = ways.flatMap((way) => placesOf(sheet, way)).some((place) => view.sees(boxAround([place], 24)));
    if (ways.length === 0 || seen) return;
    spendClick();
    reveal(view, sheet, [space, ...ways.slice(0, 3)]);
  }, [step, choices.now.choice.units.join()]);

  const controls = {
    stage,
    world,
    cursor,
    atTown,
    spaceUnder: (event: MouseEvent) => (camera.current ? spaceAt(sheet, camera.current.pointAt(event)) : undefined),
    showAll: () => camera.current?.show(isSmall(camera.current, sheet) ? sheet.mapBox : sheet.box),
    zoomIn: () => camera.current?.zoomBy(ZOOM_STEP),
    zoomOut: () => camera.current?.zoomBy(1 / ZOOM_STEP),
    next: () => goTo(choices.next(), HEX * 1.5),

    /** Goes from the map to the town's inset, or back to the selected unit or the town's hex. */
    jump() {
      if (!atTown) return showTown();
      const [place] = placesOf(sheet, choices.now.fanned ?? "");
      closeUp(place && !sheet.spaces.get(choices.now.fanned ?? "")?.inTown ? place : sheet.town);
    },

    onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const lit = [...choices.lit.keys()];
      const choose = () => choices.choose(cursor);
      const keys: Record<string, () => void> = {
        enter: choose,
        " ": choose,
        escape: () => (choices.now.look ? choices.stopLooking() : choices.letGo()),
        n: controls.next,
        t: () =>
          goTo(
            sheet.spaces.get(cursor)?.inTown
              ? (sheet.links.find((link) => link.space.id === cursor) ?? sheet.links[0])?.hex.id
              : "TC",
          ),
        "]": () => goTo(lit[(lit.indexOf(cursor) + 1) % lit.length]),
        "[": () => goTo(lit.at(Math.max(0, lit.indexOf(cursor)) - 1)),
        "+": controls.zoomIn,
        "=": controls.zoomIn,
        "-": controls.zoomOut,
        "0": controls.showAll,
      };
      const ahead = stepCursor(sheet, cursor, event.key);
      const act = ahead ? () => goTo(ahead) : keys[event.key.toLowerCase()];
      if (!act) return;
      event.preventDefault();
      event.stopPropagation();
      act();
    },
  };
  return controls;
}

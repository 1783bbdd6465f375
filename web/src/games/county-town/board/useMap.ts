import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { coarsePointer } from "../../../shell/settings";
import { spendClick } from "../../../shell/ui/doubleClicks";
import { boxAround, contains, HEX, type Point } from "../art/geometry";
import { placesOf, type Sheet, spaceAt } from "../art/sheet";
import { Camera } from "./camera";
import type { Choices } from "./chooser";
import { CLOSE_SCALE, fits, inInset, isSmall, offers, reveal, type Subject, showTown, stepCursor } from "./navigation";
import { advisedOrigins, openingsOf } from "./subjects";
import { listenForTaps } from "./taps";
import { type Shown, useFollow } from "./useFollow";

/** A hex narrower than this on the screen is too small for a finger, so a tap zooms in instead. */
const FINGER = 44;
const ZOOM_STEP = 1.4;

export type MapControls = ReturnType<typeof useMap>;

/** Joins the camera, the pointer and the keyboard to the player's choices. */
export function useMap(sheet: Sheet, choices: Choices, shown: Shown) {
  const stage = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera | null>(null);
  const [cursor, setCursor] = useState("TC");
  const [atTown, setAtTown] = useState(false);
  const latest = useRef(choices);
  latest.current = choices;
  /** What to keep in view when the dock grows or shrinks. Nothing, once the player has moved the camera. */
  const kept = useRef<((view: Camera) => void) | undefined>(undefined);

  function keep(aim: (view: Camera) => void) {
    kept.current = aim;
    if (camera.current) aim(camera.current);
  }

  function byHand(move: (view: Camera) => void) {
    kept.current = undefined;
    if (camera.current) move(camera.current);
  }

  function bring(subject: Subject, margin?: number) {
    if (!camera.current || !subject.spaces.some((space) => sheet.spaces.has(space))) return;
    // Someone who has drawn back to watch the marches is left to it.
    const watching = subject.passing && !kept.current;
    if (watching) reveal(camera.current, sheet, subject, margin);
    else keep((view) => reveal(view, sheet, { ...subject, passing: false }, margin));
  }

  const closeUp = (point: Point) =>
    byHand((view) => view.show(boxAround([point], HEX), Math.max(CLOSE_SCALE, Math.min(view.scale, 1))));
  const toTown = (point = sheet.inset) => keep((view) => showTown(view, sheet, boxAround([point], HEX)));

  function goTo(space: string | undefined, margin?: number) {
    if (!space) return;
    setCursor(space);
    bring({ spaces: [space] }, margin);
  }

  function tap(event: MouseEvent, pressed: boolean, view: Camera) {
    const target = event.target as Element;
    const point = view.pointAt(event);
    const { now } = latest.current;
    const counter = target.closest(".ct-fanned")?.getAttribute("data-unit") ?? undefined;
    const named = pressed ? now.positions[counter ?? ""] : target.getAttribute("data-space");
    const space = named ?? spaceAt(sheet, point);
    const tooSmall = pressed && coarsePointer.peek() && view.scale * HEX < FINGER;
    const atWall = space === sheet.data.town && (tooSmall || !view.sees(sheet.townBox));
    if (tooSmall || atWall) {
      // The map moves, so the second half of a double tap would choose whatever came under the finger.
      spendClick();
      if (atWall) return toTown();
      if (contains(sheet.insetBox, point)) toTown(point);
      else closeUp(point);
      // Picking up an advised unit sends nothing, and saves a second tap.
      const advised = space && now.step === "move" && !now.origin && advisedOrigins(now).includes(space);
      if (!advised) return;
    }
    if (!space) return latest.current.stopLooking();
    if (space === sheet.data.town) return;
    setCursor(space);
    latest.current.choose(space, counter);
  }

  useLayoutEffect(() => {
    if (!stage.current || !world.current) return;
    const view: Camera = new Camera(stage.current, world.current, sheet.box, {
      rested: (box) => setAtTown(inInset(sheet, box)),
      handled: () => byHand(() => {}),
      resized: () => view.atOnce(() => kept.current?.(view)),
    });
    camera.current = view;
    kept.current = undefined;
    if (isSmall(view, sheet)) {
      const spaces = openingsOf(sheet, latest.current.now).find((each) => fits(view, sheet, each)) ?? ["TC"];
      view.atOnce(() => bring({ spaces }));
    }
    const stopListening = listenForTaps(stage.current, (event, pressed) => tap(event, pressed, view));
    return () => {
      stopListening();
      view.close();
    };
  }, [sheet]);

  useFollow(sheet, choices, shown, {
    bring,
    offers: (space) => camera.current !== null && offers(camera.current, sheet, space),
  });

  const controls = {
    stage,
    world,
    cursor,
    atTown,
    spaceUnder: (event: MouseEvent) => (camera.current ? spaceAt(sheet, camera.current.pointAt(event)) : undefined),
    showAll: () => byHand((view) => view.show(sheet.box)),
    zoomIn: () => byHand((view) => view.zoomBy(ZOOM_STEP)),
    zoomOut: () => byHand((view) => view.zoomBy(1 / ZOOM_STEP)),
    next: () => goTo(choices.next(), HEX * 1.5),

    /** Goes from the map to the town's inset, or back to the selected unit or the town's hex. */
    jump() {
      if (!atTown) return toTown();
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

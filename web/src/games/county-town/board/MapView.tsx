import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { language, t } from "../../../shell/i18n";
import { viewBox } from "../art/geometry";
import { MapArt } from "../art/MapArt";
import type { Sheet } from "../art/sheet";
import { GoalMarks } from "../goal/GoalMarks";
import { mapText, placeName } from "../names";
import type { Choices } from "./chooser";
import { Cursor, Overlay, Underlay } from "./Marks";
import { Halos, Pieces } from "./Pieces";
import { Spaces, spaceElementId } from "./Spaces";
import { unitsIn } from "./situation";
import type { MapControls } from "./useMap";

interface Props {
  sheet: Sheet;
  choices: Choices;
  map: MapControls;
}

/** Reads the hovered space itself, so that a moving pointer draws nothing else again. */
function Aiming({ sheet, choices, map, hovered }: Props & { hovered: Signal<string | undefined> }) {
  return <Overlay sheet={sheet} choices={choices} aimed={hovered.value ?? map.cursor} />;
}

function Layer({ sheet, children }: { sheet: Sheet; children: ComponentChildren }) {
  return (
    <svg viewBox={viewBox(sheet.box)} aria-hidden="true">
      {children}
    </svg>
  );
}

export function MapView({ sheet, choices, map }: Props) {
  const { now } = choices;
  const { layout, duration, view, step } = now.props;
  const hovered = useSignal<string | undefined>(undefined);
  const print = useMemo(
    () => (
      <svg class="ct-print" viewBox={viewBox(sheet.box)} aria-hidden="true">
        <MapArt sheet={sheet} text={mapText((space) => placeName(layout, space))} />
      </svg>
    ),
    [sheet, layout, language.value],
  );
  const fanned = now.fanned && unitsIn(now, now.fanned).length > 1 && now.fanned;
  const pieces = useMemo(
    () => (
      <Layer sheet={sheet}>
        <Pieces sheet={sheet} now={now} />
      </Layer>
    ),
    [sheet, layout, view.state, view.help, step, now.step, JSON.stringify(now.positions), fanned || ""],
  );
  return (
    <div
      ref={map.stage}
      class="ct-stage"
      role="listbox"
      tabIndex={0}
      aria-label={t("label.map")}
      aria-describedby="ct-keys"
      aria-activedescendant={spaceElementId(map.cursor)}
      onKeyDown={(event) => {
        hovered.value = undefined;
        map.onKeyDown(event);
      }}
      onPointerMove={(event) => {
        if (event.pointerType === "mouse" && event.buttons === 0) hovered.value = map.spaceUnder(event);
      }}
    >
      <div ref={map.world} class="ct-world">
        {print}
        <Spaces sheet={sheet} choices={choices} />
        <div class="ct-play" style={{ "--ct-step": `${duration}ms` }} aria-hidden="true">
          <Layer sheet={sheet}>
            <Underlay sheet={sheet} choices={choices} />
            <Halos sheet={sheet} now={now} />
          </Layer>
          {pieces}
          <Layer sheet={sheet}>
            <GoalMarks sheet={sheet} layout={layout} state={view.state} />
            <Aiming sheet={sheet} choices={choices} map={map} hovered={hovered} />
            <Cursor sheet={sheet} space={map.cursor} />
          </Layer>
        </div>
      </div>
    </div>
  );
}

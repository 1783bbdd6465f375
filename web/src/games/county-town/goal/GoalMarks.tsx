import type { Layout, State } from "../../../api/games/county-town";
import { borderPath } from "../art/contours";
import { translate } from "../art/geometry";
import { placesOf, type Sheet } from "../art/sheet";
import "./goal.css";

/** Outlines and flags the spaces of an edition's own goal, and puts a sight on each unit to be eliminated. */
export function GoalMarks({ sheet, layout: { goal }, state }: { sheet: Sheet; layout: Layout; state: State }) {
  if (!goal) return null;
  const places = (ids: string[]) => [...new Set(ids)].flatMap((id) => placesOf(sheet, id));
  const flagged = places([...goal.take, ...goal.clear]);
  return (
    <g class="ct-goal-marks">
      {flagged.length > 0 && <path class="ct-goal-border" d={borderPath(flagged)} />}
      {flagged.map((at) => (
        <path key={translate(at)} class="ct-goal-flag" transform={translate(at)} d="M-4-19v-19l17 6-17 6" />
      ))}
      {places(goal.eliminate.flatMap((unit) => state.units[unit] ?? [])).map((at) => (
        <g key={translate(at)} class="ct-goal-sight" transform={translate(at)}>
          <circle cy="-29" r="7" />
          <path d="M0-39v6m0 8v6M-10-29h6m8 0h6" />
        </g>
      ))}
    </g>
  );
}

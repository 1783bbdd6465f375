// What the middle of the table shows: the world at peace or at war, and things flying across it.
import { GOLD, INK, MINT, PAPER, RED, SAND, TEAL } from "./inks";
import { At, Bomber, Burst, Cloud, Dove, Line, Mushroom, Rocket, Sky, Skyline, Trefoil } from "./motifs";

export function Backdrop({ war }: { war: boolean }) {
  return (
    <svg class="nw-backdrop" viewBox="0 0 300 100" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <Sky ground={war ? RED : MINT} rays={war ? GOLD : PAPER} x={150} y={96} />
      {war ? (
        <>
          <path d="M62 95L8-20h30zM236 95l26-115h30z" fill={PAPER} opacity="0.25" />
          <Bomber x={272} y={22} turn={-70} scale={0.22} ink={INK} trim={INK} />
          <Bomber x={286} y={32} turn={-70} scale={0.16} ink={INK} trim={INK} />
        </>
      ) : (
        <>
          <circle cx="150" cy="100" r="34" fill={GOLD} />
          <Cloud x={36} y={44} />
          <Cloud x={262} y={30} scale={1.2} />
        </>
      )}
      {[0, 80, 160, 240].map((x) => (
        <Skyline key={x} x={x} y={97} scale={0.7} ink={war ? INK : TEAL} />
      ))}
    </svg>
  );
}

export const WorldSign = ({ war }: { war: boolean }) => (
  <svg class="nw-sign" viewBox="-22 -20 44 38" aria-hidden="true">
    {war ? <Trefoil scale={1.7} ink="currentColor" /> : <Dove ink="currentColor" y={2} />}
  </svg>
);

export const Skull = () => (
  <svg class="nw-sign" viewBox="-11 -11 22 23" aria-hidden="true">
    <path
      d="M-5 6a9 9 0 1 1 10 0v5H2V8H1v3h-2V8h-1v3h-3zM-4-4a2.6 2.6 0 1 0 .01 0zM4-4a2.6 2.6 0 1 0 .01 0z"
      fill="currentColor"
      fill-rule="evenodd"
    />
  </svg>
);

export const Crosshair = () => (
  <svg class="nw-crosshair" viewBox="-20 -20 40 40" aria-hidden="true">
    <Line d="M0-14a14 14 0 1 0 .01 0M0-19v10M0 19V9M-19 0h10M19 0H9" ink={INK} width={5} />
    <Line d="M0-14a14 14 0 1 0 .01 0M0-19v10M0 19V9M-19 0h10M19 0H9" ink={GOLD} width={2.5} />
  </svg>
);

export type Fate = "flying" | "stopped" | "hit" | "dud";

/** An attack from left to right, at the moment that `fate` names. */
export function Flight({ bomber, fate }: { bomber: boolean; fate: Fate }) {
  const craft = bomber ? <Bomber scale={0.85} turn={90} trim={INK} /> : <Rocket scale={1.5} turn={90} trim={INK} />;
  return (
    <svg class="nw-flight" viewBox="0 0 200 80" aria-hidden="true">
      <path
        d={fate === "hit" || fate === "dud" ? "M16 66Q100-22 166 60" : "M16 66Q50 24 96 22"}
        fill="none"
        stroke={PAPER}
        stroke-width="2"
        stroke-linecap="round"
        stroke-dasharray="1 6"
      />
      {fate === "flying" && <g class="nw-craft">{craft}</g>}
      {fate === "stopped" && (
        <>
          <Line d="M160 66Q150 34 118 27" ink={MINT} width={3} />
          <At x={104} y={26}>
            <g class="nw-falling">{craft}</g>
            <g class="nw-blast">
              <Burst scale={3} />
              <Burst scale={1.7} ink={PAPER} />
            </g>
          </At>
        </>
      )}
      {fate === "hit" && (
        <At x={160} y={78}>
          <g class="nw-blast">
            <Mushroom scale={1.15} />
          </g>
        </At>
      )}
      {fate === "dud" && (
        <At x={150} y={60}>
          <Rocket turn={160} scale={0.8} trim={INK} />
          <g class="nw-blast">
            <Cloud y={14} scale={1.2} ink={SAND} />
          </g>
        </At>
      )}
    </svg>
  );
}

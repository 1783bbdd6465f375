import { GOLD, INK, PAPER, RED, TEAL } from "./inks";
import { At, Bomber, Line, Mushroom, Rocket, Sky, Skyline } from "./motifs";

/** A family at a picnic, well prepared. */
export function Poster() {
  return (
    <svg viewBox="0 0 160 90" width="100%" height="100%" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Sky ground={RED} rays={GOLD} x={98} y={44} />
      <Line d="M6 52Q10 26 30 18" ink={PAPER} width={0.6} />
      <Rocket x={42} y={14} turn={72} scale={0.5} trim={INK} />
      <Bomber x={146} y={16} turn={40} scale={0.3} ink={INK} />
      <Mushroom x={98} y={74} scale={1.1} />
      <Skyline x={58} y={76} />
      <Skyline x={-30} y={77} scale={0.8} />
      <path d="M0 74q40-10 90 4q40 6 70 2v10H0z" fill={TEAL} />
      <At x={36} y={60} turn={-12}>
        <Line d="M0-14v36" ink={PAPER} />
        <path d="M-24-8Q-20-25 0-25T24-8q-6-4-12 0q-6-4-12 0q-6-4-12 0q-6-4-12 0z" fill={GOLD} />
        <path d="M0-25Q-10-20-12-8q6-4 12 0zM0-25Q20-25 24-8q-6-4-12 0Q10-20 0-25z" fill={PAPER} />
      </At>
      {[24, 52].map((x) => (
        <At key={x} x={x} y={86} scale={0.9}>
          <path d="M-11 5q0-15 11-15t11 15z" fill={x < 30 ? PAPER : GOLD} />
          <circle cy="-16" r="7" fill={PAPER} />
          <path
            d={x < 30 ? "M-11-19h4l1-8h12l1 8h4v2h-22z" : "M-9-11q-3-14 9-14t9 14q-3-3-3-8H-6q0 5-3 8z"}
            fill={INK}
          />
          <path d="M-6.5-16.5h13v2q-3 3.5-5.8 0h-1.4q-2.8 3.5-5.8 0z" fill={INK} />
          <Line d="M-2-11q2 1.4 4 0" ink={RED} width={0.9} />
        </At>
      ))}
    </svg>
  );
}

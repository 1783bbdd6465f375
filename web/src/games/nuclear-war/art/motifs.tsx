import type { ComponentChildren } from "preact";
import { GOLD, INK, PAPER, RED } from "./inks";

interface Placing {
  x?: number;
  y?: number;
  scale?: number;
  turn?: number;
}

/** Moves, turns and scales a drawing that was made round the origin. */
export function At({ x = 0, y = 0, scale = 1, turn = 0, children }: Placing & { children: ComponentChildren }) {
  return <g transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale})`}>{children}</g>;
}

/** A stroked path with round ends. */
export function Line({ d, ink = INK, width = 1.5 }: { d: string; ink?: string; width?: number }) {
  return <path d={d} fill="none" stroke={ink} stroke-width={width} stroke-linecap="round" stroke-linejoin="round" />;
}

/** The point at an angle, in degrees clockwise from straight up. */
export function polar(degrees: number, radius: number): string {
  const angle = (degrees * Math.PI) / 180;
  return `${(Math.sin(angle) * radius).toFixed(2)} ${(-Math.cos(angle) * radius).toFixed(2)}`;
}

const RAYS = Array.from({ length: 14 }, (_, i) => `M0 0L${polar(i * 25.7, 260)}L${polar(i * 25.7 + 12.8, 260)}z`).join(
  "",
);

/** The sunburst behind a picture. It reaches past the frame, which crops it. */
export function Sky({ ground, rays, x = 50, y = 40 }: { ground: string; rays?: string; x?: number; y?: number }) {
  return (
    <>
      <path d="M-200-200h600v500h-600z" fill={ground} />
      {rays && <path d={RAYS} transform={`translate(${x} ${y})`} fill={rays} opacity="0.28" />}
    </>
  );
}

export function Burst({ ink = GOLD, points = 10, ...at }: Placing & { ink?: string; points?: number }) {
  const corners = Array.from({ length: points * 2 }, (_, i) => polar((i * 180) / points, i % 2 ? 5 : i % 4 ? 8.5 : 10));
  return (
    <At {...at}>
      <path d={`M${corners.join("L")}z`} fill={ink} />
    </At>
  );
}

export function Sparkle({ ink = PAPER, ...at }: Placing & { ink?: string }) {
  return (
    <At {...at}>
      <path d="M0-5Q.6-.6 5 0Q.6.6 0 5Q-.6.6-5 0Q-.6-.6 0-5z" fill={ink} />
    </At>
  );
}

export function Cloud({ ink = PAPER, ...at }: Placing & { ink?: string }) {
  return (
    <At {...at}>
      <path d="M-13 4a4.5 4.5 0 0 1 2-8.5a7 7 0 0 1 13-3a5.5 5.5 0 0 1 9 3.5a4 4 0 0 1 1 8z" fill={ink} />
    </At>
  );
}

/** A town along the bottom edge, 100 wide. */
export function Skyline({ ink = INK, ...at }: Placing & { ink?: string }) {
  return (
    <At {...at}>
      <path
        d="M-10 30V-6h14v-5h7v7h4v-11h3v-4h2v4h3v12h5v-5l4-4l4 4v5h5v-9h8v7h4v-5h3l2-9l2 9h3v6h6v-11h8v8h4v-4h7v6h4v-8h16V30z"
        fill={ink}
      />
    </At>
  );
}

/** A citizen, 20 tall, standing on the origin. */
export function Citizen({ ink = INK, skirt, ...at }: Placing & { ink?: string; skirt?: boolean }) {
  return (
    <At {...at}>
      <g fill={ink}>
        <circle cy="-17" r="2.6" />
        {skirt ? (
          <path d="M-2.5-13.5h5l3 9h-3V0h-2v-4.5h-1V0h-2v-4.5h-3z" />
        ) : (
          <path d="M-4-18.4h1.6v-2.4h4.8v2.4H4v1H-4zM-4-12q0-1.5 2-1.5h4q2 0 2 1.5v6H2.8V0H.5v-6h-1V0h-2.3v-6H-4z" />
        )}
      </g>
    </At>
  );
}

/** A small missile, 36 long, pointing up. */
export function Rocket({ ink = PAPER, trim = RED, ...at }: Placing & { ink?: string; trim?: string }) {
  return (
    <At {...at}>
      <path d="M-3 13Q-4 20 0 29Q4 20 3 13z" fill={GOLD} />
      <path d="M-4 3l-5 8v5l5-3h8l5 3v-5l-5-8z" fill={trim} />
      <path d="M0-20Q5-13 4.5-5V13h-9V-5Q-5-13 0-20z" fill={ink} />
      <path d="M0-20Q3.6-15 4.3-10h-8.6Q-3.6-15 0-20zM-4.5 2h9v2.5h-9z" fill={trim} />
    </At>
  );
}

/** A delta-winged bomber from above, 56 long, pointing up. */
export function Bomber({ ink = PAPER, trim = RED, ...at }: Placing & { ink?: string; trim?: string }) {
  return (
    <At {...at}>
      <path d="M0-32q2.6 6 2.6 12L9-14v2.5H2.8L3-6L24 20v4H-24v-4L-3-6l.2-5.5H-9V-14l6.4-6q0-6 2.6-12z" fill={ink} />
      <path d="M17 11.3L24 20v4h-7zM-17 11.3L-24 20v4h7zM-7 13h1.6v12H-7zM5.4 13H7v12H5.4z" fill={trim} />
      <path d="M0-26q1.6 2 1.4 5h-2.8q-.2-3 1.4-5zM-4.5 23h9v3h-9z" fill={INK} />
    </At>
  );
}

/** A mushroom cloud, 60 tall, standing on the origin. */
export function Mushroom({ ink = PAPER, shade = GOLD, ...at }: Placing & { ink?: string; shade?: string }) {
  return (
    <At {...at}>
      <path d="M-19 0Q-5-4-5-22v-14H5v14Q5-4 19 0z" fill={ink} />
      <path d="M1-36h4v14Q5-4 19 0H9Q1-6 1-22z" fill={shade} />
      <path
        d="M-22-31a8 8 0 0 1-4-14a10 10 0 0 1 13-10a15 13 0 0 1 26 0a10 10 0 0 1 13 10a8 8 0 0 1-4 14q-22 4-44 0z"
        fill={ink}
      />
      <path d="M-22-31q4-8 11-4q5-6 11-2q6-4 11 2q7-4 11 4q-22 5-44 0z" fill={shade} />
      <Line d="M-7-22q-13 3-1 5.5q8 1 16 0q12-2.5-1-5.5" ink={ink} width={2.4} />
    </At>
  );
}

const BLADES = [60, 180, 300]
  .map(
    (a) =>
      `M${polar(a - 30, 3)}L${polar(a - 30, 10)}A10 10 0 0 1 ${polar(a + 30, 10)}L${polar(a + 30, 3)}A3 3 0 0 0 ${polar(a - 30, 3)}z`,
  )
  .join("");

export function Trefoil({ ink = INK, ...at }: Placing & { ink?: string }) {
  return (
    <At {...at}>
      <path d={BLADES} fill={ink} />
      <circle r="1.9" fill={ink} />
    </At>
  );
}

/** A dove with a sprig, about 40 wide. */
export function Dove({ ink = PAPER, ...at }: Placing & { ink?: string }) {
  return (
    <At {...at}>
      <path
        d="M-20 4l9 0q3-1 3-4q-6-6-5-16q10 3 14 11q0-6 3-10q3 5 3 10q4-5 8-1l4 2l-4 1q0 12-14 14q-6 0-10-2l-8 5z"
        fill={ink}
      />
      <Line d="M18-4q3 4 2 10M19.5 0l3 1M20 3l-3 2" ink={ink} />
    </At>
  );
}

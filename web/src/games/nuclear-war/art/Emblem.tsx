import { BLUE, GOLD, INK, MINT, PAPER, RED, TEAL } from "./inks";
import { Line } from "./motifs";

// Each country differs in outline and device as well as in colour.
const COUNTRIES = [
  {
    ink: RED,
    outline: "M0-18a18 18 0 1 0 .01 0z",
    device: () => (
      <g fill="none" stroke={PAPER}>
        <circle r="6.5" stroke-width="5" />
        <circle r="10.2" stroke-width="4.5" stroke-dasharray="4.2 3.811" />
      </g>
    ),
  },
  {
    ink: BLUE,
    outline: "M-16-17h32V2Q16 13 0 19Q-16 13-16 2z",
    device: () => (
      <>
        <path d="M-11-12l6 3H5l6-3V0Q11 10 0 13Q-11 10-11 0z" fill={PAPER} />
        <Line d="M-5-2h0M5-2h0" ink={BLUE} width={8} />
        <Line d="M-5-2h0M5-2h0" ink={GOLD} width={3.4} />
        <path d="M-2.4 3h4.8L0 8z" fill={BLUE} />
      </>
    ),
  },
  {
    ink: GOLD,
    outline: "M0-19L19 0L0 19L-19 0z",
    device: () => <path d="M-8 3l-2.5-9L-4-2l4-8l4 8l6.5-4L8 3zM-8 4.5H8V7H-8z" fill={INK} />,
  },
  {
    ink: TEAL,
    outline: "M0-19l16.5 9.5v19L0 19l-16.5-9.5v-19z",
    device: () => <Line d="M0-7v18M-5-3H5M-10 3q2 8 10 8t10-8M0-7a2.5 2.5 0 1 1 .01 0" ink={PAPER} width={2.8} />,
  },
  {
    ink: INK,
    outline: "M-18-16h36V-4L0 19L-18-4z",
    device: () => <path d="M-1-13h9L3-5h6L-3 12L-1 0h-7z" fill={GOLD} />,
  },
  {
    ink: MINT,
    outline: "M-10-17h20l7 7v20l-7 7h-20l-7-7v-20z",
    device: () => (
      <>
        <path d="M-1 2h2v7q3-5 9-5q-2 9-10 9T-10 4q6 0 9 5z" fill={INK} />
        <path d="M-8-12l4.5 4L0-13l3.5 5L8-12v7Q8 3 0 3T-8-5z" fill={RED} />
      </>
    ),
  },
] as const;

/** The arms of the invented country at a seat, `p1` to `p6`. */
export function Emblem({ seat }: { seat: string }) {
  const { ink, outline, device: Device } = COUNTRIES[Number(seat.slice(1)) - 1] ?? COUNTRIES[0];
  return (
    <svg class="nw-emblem" viewBox="-21 -21 42 42" aria-hidden="true">
      <path d={outline} fill={ink} stroke={PAPER} stroke-width="3" stroke-linejoin="round" paint-order="stroke" />
      <Device />
    </svg>
  );
}

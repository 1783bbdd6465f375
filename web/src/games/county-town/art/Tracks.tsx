import "./tracks.css";
import type { Box } from "./geometry";

const upTo = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

/** Longer tracks than this would not fit a phone, and are written as a figure. */
const MOST_BOXES = 8;

/** The turn track, with its marker on `turn`; 0 is before the first. */
export function TurnTrack({ turn, turns, label }: { turn: number; turns: number; label: string }) {
  return (
    <span class="ct-track" role="img" aria-label={label}>
      {turns > MOST_BOXES ? (
        <b class="ct-turn ct-now">{`${turn}/${turns}`}</b>
      ) : (
        upTo(turns).map((box) => (
          <b key={box} class={`ct-turn${box === turn ? " ct-now" : box < turn ? " ct-past" : ""}`}>
            {box}
          </b>
        ))
      )}
    </span>
  );
}

export function Shell({ spent = false }: { spent?: boolean }) {
  return (
    <svg class={`ct-shell${spent ? " ct-spent" : ""}`} viewBox="0 0 10 22" aria-hidden="true">
      <path d="M5 1Q8 4 8 9v10h1v2H1v-2h1V9q0-5 3-8zM2 10h6" />
    </svg>
  );
}

export function ShellTrack({ left, shells, label }: { left: number; shells: number; label: string }) {
  return (
    <span class="ct-track" role="img" aria-label={label}>
      {shells > MOST_BOXES ? (
        <>
          <Shell spent={left === 0} />×{left}
        </>
      ) : (
        upTo(shells).map((shell) => <Shell key={shell} spent={shell > left} />)
      )}
    </span>
  );
}

/** For each of the nine places on a die, the faces that have a pip there. */
const PIPS = ["456", "", "23456", "6", "135", "6", "23456", "", "456"];

/** A die as tall as a line of text or, inside an `<svg>`, filling `box`. */
export function Die({ face, box }: { face: number; box?: Box }) {
  return (
    <svg class="ct-die" width="1.2em" height="1.2em" {...box} viewBox="0 0 24 24" aria-hidden="true">
      <rect x="1" y="1" width="22" height="22" rx="4" />
      {PIPS.map(
        (faces, i) =>
          faces.includes(String(face)) && (
            <circle key={i} cx={6.5 + (i % 3) * 5.5} cy={6.5 + Math.floor(i / 3) * 5.5} r="2.1" />
          ),
      )}
    </svg>
  );
}

import "./counter.css";
import { ems, nameLines } from "./lettering";

/** What is printed on one side of a counter. */
export interface Face {
  faction: string;
  symbol: string;
  name: string;
  strength: number;
  movement: number;
  /** The back, which shows while the unit is disrupted. */
  back?: boolean;
  fillsHex?: boolean;
  defenceOnly?: boolean;
  /** The hex on which a regular starts. */
  start?: string;
}

export const COUNTER = 46;

const CROSS = "M0 0l22 13M22 0L0 13";
/** What is drawn in the 22 by 13 frame. The second path, if any, is filled. */
const SYMBOLS: Record<string, [string, string?]> = {
  infantry: [CROSS],
  cavalry: ["M22 0L0 13"],
  artillery: ["", "M7.8 6.5a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0"],
  headquarters: ["", "M0 0h11v6.5H0z"],
  irregular: ["M2 10.5l5-8 4 6 3.5-5 5.5 7"],
  raiders: [CROSS, "M0 0l11 6.5L0 13zM22 0L11 6.5L22 13z"],
};

/** A shape for each faction, so that colour is never the only difference. */
const EMBLEMS: Record<string, string> = {
  ccp: "M0-3.4l.9 2.3 2.4.1-1.9 1.6.6 2.4L0 1.7-2 3l.6-2.4-1.9-1.6 2.4-.1z",
  kmt: "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0M-1.6 0a1.6 1.6 0 1 1 3.2 0a1.6 1.6 0 1 1-3.2 0",
  ija: "M0-3.2L3.2 0 0 3.2-3.2 0z",
  puppet: "M-3.5-2.4h7v1.8h-7zM-3.5.6h7v1.8h-7z",
};

const ROUNDED = "M-20-23h40q3 0 3 3v40q0 3-3 3h-40q-3 0-3-3v-40q0-3 3-3z";
const CLIPPED = "M-19-23h38l4 4v38l-4 4h-38l-4-4v-38z";
const NAME_WIDTH = 31;

function Name({ name }: { name: string }) {
  const lines = nameLines(name);
  const size = lines.length > 1 ? 8.4 : 10;
  return (
    <>
      {lines.map((line, i) => (
        <text
          key={i}
          class="ct-counter-name"
          x="-5.3"
          y={lines.length > 1 ? 11 + i * 8.6 : 17}
          font-size={size}
          textLength={ems(line) * size > NAME_WIDTH ? NAME_WIDTH : undefined}
          lengthAdjust="spacingAndGlyphs"
        >
          {line}
        </text>
      ))}
    </>
  );
}

/** A counter centred on the origin, to go inside an `<svg>`. */
export function Counter({ face }: { face: Face }) {
  const outline = face.faction === "ija" || face.faction === "puppet" ? CLIPPED : ROUNDED;
  const [lines, solid] = SYMBOLS[face.symbol] ?? [CROSS];
  return (
    <g class={`ct-counter ct-${face.faction}${face.back ? " ct-back" : ""}`}>
      <path class="ct-counter-shadow" d={outline} transform="translate(1.4 2)" />
      <path class="ct-counter-card" d={outline} />
      {face.fillsHex && <path class="ct-counter-tone" d="M-22.5 3h45v17q0 2.5-2.5 2.5h-40q-2.5 0-2.5-2.5z" />}
      {face.back && <path class="ct-counter-stripe" d="M6-22.5h12l-36 45h-4.5v-9.5z" />}
      <path class="ct-counter-solid" d={EMBLEMS[face.faction]} transform="translate(-8 -17.5)" />
      <g transform="translate(-19 -12.5)">
        <path class="ct-counter-symbol" d={`M0 0h22v13H0z${lines}`} />
        {solid && <path class="ct-counter-solid" d={solid} />}
      </g>
      {face.defenceOnly && <path class="ct-counter-symbol" d="M5.5-20.5h15v18h-15z" />}
      <text class="ct-counter-figure" x="13" y="-5.5" font-size={face.strength > 9 ? 12 : face.defenceOnly ? 16 : 19}>
        {face.strength}
      </text>
      {face.start && (
        <text class="ct-counter-start" x="13" y="1.8" font-size="7">
          {face.start}
        </text>
      )}
      <path class="ct-counter-divider" d="M12 8v13" />
      <text class="ct-counter-figure" x="17.3" y="19" font-size={face.movement > 9 ? 8 : 12}>
        {face.movement}
      </text>
      <Name name={face.name} />
    </g>
  );
}

/** A counter on its own, for use in HTML. Its meaning must be given in text beside it. */
export function CounterIcon({ face, size = 48 }: { face: Face; size?: number }) {
  return (
    <svg class="ct-counter-icon" viewBox="-24 -24 50 50" width={size} height={size} aria-hidden="true">
      <Counter face={face} />
    </svg>
  );
}

// Pictures of propaganda and secrets. Each fills a frame of 100 by 80.
import { BLUE, GOLD, INK, MINT, PAPER, RED, SAND, TEAL } from "./inks";
import { At, Burst, Citizen, Cloud, Line, Sky, Skyline, Sparkle, Trefoil } from "./motifs";

const Leaflet = (at: { x: number; y: number; turn: number; scale?: number }) => (
  <At {...at}>
    <path d="M-5-6.5H5v13H-5z" fill={PAPER} />
    <Line d="M-2-3h0M2-3h0M-2.5 0q2.5 3 5 0" ink={RED} width={1.3} />
  </At>
);

export const Leaflets = () => (
  <>
    <Sky ground={TEAL} rays={MINT} y={16} />
    <Skyline y={84} />
    <path d="M24 18L13 7h-5l4 11l-4 11h5z" fill={RED} />
    <path d="M16 18Q34 3 58 4q26 2 26 14T58 32Q34 33 16 18zM46 31h20l-3 7H49z" fill={GOLD} />
    <Line d="M24 18h59M34 11q24-5 44 1M34 25q24 5 44-1" ink={RED} width={1.1} />
    <Leaflet x={40} y={45} turn={-20} />
    <Leaflet x={62} y={51} turn={18} scale={1.2} />
    <Leaflet x={20} y={54} turn={25} scale={1.2} />
    <Leaflet x={84} y={46} turn={-28} scale={0.9} />
    <Leaflet x={44} y={65} turn={10} />
  </>
);

export const Loudspeaker = () => (
  <>
    <Sky ground={RED} rays={GOLD} x={20} y={30} />
    <Line d="M22 36v50" width={4} />
    <At x={22} y={30} turn={4}>
      <path d="M-12-7H2v14h-14q-5-7 0-14z" fill={INK} />
      <path d="M0-6Q20-7 32-22v44Q20 7 0 6z" fill={PAPER} />
      <ellipse cx="32" rx="7" ry="22" fill={INK} stroke={PAPER} stroke-width="2" />
      <Line d="M46-12q5 12 0 24M54-17q7 17 0 34M62-22q9 22 0 44" ink={GOLD} width={3} />
    </At>
    {[40, 53, 66, 79, 92].map((x, i) => (
      <Citizen key={x} x={x} y={81} turn={-10} skirt={i % 2 === 1} />
    ))}
  </>
);

export const Television = () => (
  <>
    <Sky ground={BLUE} rays={GOLD} />
    <Line d="M36 4l14 12L66 3M29 66l-5 13M71 66l5 13" ink={PAPER} width={2} />
    <rect x="14" y="15" width="72" height="53" rx="6" fill={RED} />
    <rect x="19" y="20" width="51" height="43" rx="11" fill={GOLD} stroke={INK} stroke-width="2" />
    {[34, 55].map((x) => (
      <At key={x} x={x} y={35}>
        <circle r="8.5" fill={PAPER} />
        <Line d="M0 0a1.5 1.5 0 0 1 3 0a3 3 0 0 1-6 0a4.5 4.5 0 0 1 9 0a6 6 0 0 1-12 0" width={1.4} />
      </At>
    ))}
    <path d="M28 47h33q-4 12-16.5 12T28 47z" fill={PAPER} stroke={INK} stroke-width="1.5" stroke-linejoin="round" />
    <Line d="M36 47v9M42 47v11M48 47v11M54 47v8" width={0.8} />
    <Line d="M78 28h0M78 39h0" ink={PAPER} width={7} />
    <Line d="M74 50h8M74 54h8M74 58h8" />
  </>
);

export const Stork = () => (
  <>
    <Sky ground={BLUE} />
    <circle cx="50" cy="38" r="31" fill={MINT} opacity="0.35" />
    <Skyline y={86} />
    <Sparkle x={88} y={10} />
    <Line d="M28 36L6 42M28 38L9 48" ink={RED} />
    <path d="M22 35q8-6 16-6Q24 22 20 6q20 2 29 22q9 0 13-7q4-7 10-3v6q-5 0-7 5q-7 14-24 13q-12-1-19-7z" fill={PAPER} />
    <path d="M20 6q5 .5 9 2l-2 12q-5-6-7-14z" fill={INK} />
    <path d="M71 18l22 8l-22-2z" fill={RED} />
    <Line d="M68 20h0" width={1.8} />
    <Line d="M74 47h0M82 45h0M90 47h0" ink={SAND} width={8} />
    <Line d="M72.5 46h0M75.5 46h0M80.5 44h0M83.5 44h0M88.5 46h0M91.5 46h0" width={1.1} />
    <Line d="M69 50L82 24L95 50" ink={GOLD} width={1.2} />
    <path d="M68 49h28q0 14-14 14T68 49z" fill={GOLD} />
  </>
);

export const Signpost = () => (
  <>
    <Sky ground={SAND} rays={PAPER} x={26} y={24} />
    <path d="M-10 70h120v20H-10z" fill={TEAL} />
    <Line d="M24 14v58" width={3} />
    <At x={24} y={22} turn={12}>
      <path d="M-16-7h28l9 7l-9 7h-28z" fill={RED} />
      <path d="M-7-2H-4v-3H4v3h3L0 5z" fill={PAPER} />
    </At>
    <Line d="M96 70V46L70 14" ink={PAPER} width={4} />
    <path d="M96 46L70 14" stroke={RED} stroke-width="4" stroke-dasharray="6" />
    <Citizen x={50} y={71} scale={1.7} turn={5} />
    <Citizen x={74} y={71} scale={1.55} turn={5} skirt />
    <path d="M35 59h12v9H35zM58 60h10v8H58z" fill={RED} />
    <Line d="M39 59v-2h4v2M61 60v-2h4v2" width={1} />
  </>
);

export const Refrigerator = () => (
  <>
    <Sky ground={TEAL} rays={GOLD} x={62} y={36} />
    <path d="M-10 72h120v20H-10z" fill={INK} />
    <rect x="44" y="7" width="34" height="66" rx="7" fill={PAPER} />
    <path d="M48 13h26v54H48z" fill={GOLD} />
    <path d="M78 11l15-4v68l-15-4z" fill={MINT} />
    <Line d="M48 30h26M48 48h26" ink={PAPER} width={2} />
    <path
      d="M52 29v-8l2-3v-3h2v3l2 3v8zM62 29v-6h9v6zM51 47q0-11 10-11q6 0 8 5l4-3l1 3l-4 2v4zM52 66v-6h3v-5h12v5h3v6z"
      fill={RED}
    />
    <Citizen x={30} y={73} scale={1.5} turn={12} skirt />
    <Citizen x={13} y={73} scale={1.6} turn={12} />
    <Sparkle x={36} y={16} scale={1.5} />
    <Sparkle x={22} y={27} />
  </>
);

export const DanceCraze = () => (
  <>
    <Sky ground={GOLD} rays={RED} y={74} />
    <circle cx="50" cy="92" r="36" fill={INK} />
    <circle cx="50" cy="92" r="17" fill={RED} />
    <Line d="M28 74a28 28 0 0 1 44 0M32 78a23 23 0 0 1 36 0" ink={PAPER} width={0.6} />
    <Line d="M36 24l-4 15l9 7l-3 11M32 39l-10 6l-8-3M36 26l-11-2l-4-9M36 26l13 5" width={4.5} />
    <Line d="M38 16h0" width={10} />
    <Line d="M64 26l-14 5M64 26l11-4l3-9M62 44l-2 13M70 43l9 4l7-5" ink={RED} width={3.6} />
    <path d="M61 22h7l1 10l11 7q-11 11-27 5l8-11z" fill={RED} />
    <Line d="M63 16h0" ink={RED} width={9} />
    <Line d="M66 12q5-3 6 3" ink={RED} width={2.5} />
    <Line d="M10 24V12l5 2M90 30V18l5 2" />
    <Line d="M8 24h0M88 30h0" width={5} />
  </>
);

export const WorldFair = () => (
  <>
    <Sky ground={MINT} rays={PAPER} x={42} y={36} />
    <At x={42} y={35}>
      <circle r="26" fill="none" stroke={INK} stroke-width="2" />
      {[0, 45, 90, 135, 180, 225, 270, 315].map((turn) => (
        <At key={turn} turn={turn}>
          <Line d="M0 0v-26" width={1} />
          <At y={-26} turn={-turn}>
            <path d="M-5 0h10q0 7-5 7t-5-7z" fill={turn % 90 ? BLUE : RED} />
          </At>
        </At>
      ))}
      <Line d="M-14 42L0 0l14 42" width={3} />
      <circle r="4" fill={GOLD} />
    </At>
    <path d="M80 76l5-50l5 50zM76 26q9-9 18 0q-9 5-18 0zM84.5 8h1v16h-1z" fill={RED} />
    <path d="M-10 74h120v20H-10z" fill={TEAL} />
  </>
);

export const Hotline = () => (
  <>
    <Sky ground={SAND} rays={PAPER} />
    <path d="M-10 68h120v20H-10z" fill={INK} />
    <Line d="M24 30q-14 2-9 9q6 2 3-3q-10 4-6 11q7 2 4-3q-9 6-3 12q7 1 3-4q-4 12 10 11" />
    <path d="M24 70l7-26q2-5 8-5v-5h5v5h14v-5h5v5q6 0 8 5l7 26z" fill={RED} />
    <circle cx="51" cy="55" r="11" fill={PAPER} />
    <circle
      cx="51"
      cy="55"
      r="7.2"
      fill="none"
      stroke={INK}
      stroke-width="3.2"
      stroke-linecap="round"
      stroke-dasharray="0 5.03"
    />
    <path d="M21 31q0-15 29-15t29 15H64v-6H36v6z" transform="rotate(-8 50 24)" fill={RED} />
    <Line d="M86 28V14l9-2v13" />
    <Line d="M84 28h0M93 25h0" width={5} />
    <Line d="M100 44L76 62M100 54L78 66M100 66L79 68M90 52q1 4-1 8q2 4 1 7M83 57q1 3 0 6q1 2 1 4" width={0.6} />
  </>
);

export const Summit = () => (
  <>
    <Sky ground={BLUE} rays={MINT} y={56} />
    <Citizen x={17} y={82} scale={2.5} turn={8} />
    <Citizen x={83} y={82} scale={2.5} turn={-8} />
    <path d="M24 56h26v9H20zM50 56q30 0 30 4.5T50 65z" fill={GOLD} />
    <Line d="M29 66v14M68 65v15" ink={GOLD} width={3} />
    <path d="M12 5h31v22H28l-7 6l1-6H12zM88 5H57v22h15l7 6l-1-6h10z" fill={PAPER} />
    <path d="M21 10h13v12H21z" fill={RED} />
    <circle cx="72.5" cy="16" r="7" fill={TEAL} />
    <Line d="M52 30l-6 9h8l-6 10" ink={GOLD} width={2.5} />
  </>
);

export const GolfDay = () => (
  <>
    <Sky ground={MINT} rays={PAPER} x={84} y={12} />
    <Cloud x={50} y={13} scale={0.9} />
    <path d="M-10 60q40-14 120 0v30H-10z" fill={TEAL} />
    <ellipse cx="76" cy="68" rx="8" ry="3" fill={INK} />
    <Line d="M78 68V22" ink={PAPER} width={2} />
    <path d="M79 21l17 7l-17 7z" fill={RED} />
    <Citizen x={24} y={72} scale={2.5} turn={6} />
    <Line d="M31 43l7 10l4 17h5" width={2.2} />
    <At x={59} y={63} turn={18}>
      <circle cx="-4" r="4" fill="none" stroke={GOLD} stroke-width="2.6" />
      <Line d="M0 0h13v4M9 0v3" ink={GOLD} width={2.6} />
    </At>
  </>
);

export const AtomicSoda = () => (
  <>
    <Sky ground={INK} rays={MINT} />
    <circle cx="50" cy="42" r="31" fill={TEAL} />
    <At x={50} y={42} turn={14}>
      <Line d="M0-28v-8l9-3" ink={RED} width={2.4} />
      <path d="M-5-31H5v9q9 10 9 18v32q0 5-5 5H-9q-5 0-5-5V-4q0-8 9-18z" fill={MINT} />
      <path d="M-14-1h28v24h-28z" fill={GOLD} />
      <Trefoil y={11} />
      <Line d="M-3-9h0M3-14h0M5-6h0" ink={PAPER} width={3} />
    </At>
    {[
      [18, 24, 1],
      [82, 54, 0.8],
    ].map(([x, y, scale]) => (
      <At key={x} x={x} y={y} scale={scale}>
        <path d="M-5 6a9 9 0 1 1 10 0v5H-5z" fill={PAPER} />
        <Line d="M-3.5-1h0M3.5-1h0" width={4.4} />
        <Line d="M-1.7 8v3M1.7 8v3" width={1} />
      </At>
    ))}
  </>
);

export const Octopus = () => (
  <>
    <Sky ground={GOLD} rays={RED} y={50} />
    <Line
      d="M38 54Q14 58 12 38q0-11 8-9q4 3 0 6M62 54q26 4 26-20q-1-9-7-7M42 56q-6 14-20 16M58 56q8 12 22 14M50 56v20"
      ink={RED}
      width={6.5}
    />
    <path d="M34 50Q22 8 50 7T66 50q-16 14-32 0z" fill={RED} />
    <Line d="M42 39h0M58 39h0" ink={PAPER} width={10} />
    <Line d="M43 41h0M57 41h0" width={4.5} />
    <Line d="M36 31l11 5M64 31l-11 5" width={2.5} />
    <At x={80} y={21} turn={-24}>
      <path d="M-10-4h20v8h-20z" fill={INK} />
      <Line d="M-6-1h2M-1-1h2M4-1h2" ink={PAPER} width={2} />
    </At>
    <Skyline y={77} />
  </>
);

export const Meteor = () => (
  <>
    <Sky ground={INK} />
    <path d="M32 26L96-24L88-4l26-8l-14 22l14 0L60 56z" fill={RED} />
    <path d="M36 28L84-4L78 12l22-4L58 51z" fill={GOLD} />
    <Burst x={22} y={76} scale={3} ink={RED} />
    <circle cx="45" cy="41" r="18" fill={SAND} />
    <Line d="M36 35h0M55 46h0" ink={RED} width={6} />
    <Line d="M48 29h0" ink={RED} width={3.5} />
    <At x={43} y={47} turn={-18}>
      <path d="M-8-5H8V5H-8z" fill={PAPER} stroke={INK} />
      <Line d="M-8-5L0 1l8-6" width={1} />
    </At>
    <Skyline y={81} ink={TEAL} />
    <Sparkle x={14} y={14} />
    <Sparkle x={88} y={50} scale={0.7} />
  </>
);

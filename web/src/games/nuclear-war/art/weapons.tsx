// Pictures of warheads, carriers and anti-missiles. Each fills a frame of 100 by 80.
import { BLUE, GOLD, INK, MINT, PAPER, RED, SAND, TEAL } from "./inks";
import { At, Bomber, Burst, Cloud, Line, Mushroom, Rocket, Sky, Skyline, Sparkle, Trefoil } from "./motifs";

export const GiftBomb = () => (
  <>
    <Sky ground={GOLD} rays={PAPER} />
    <At x={50} y={44} turn={-18}>
      <path d="M-20 0l-9-14h-9l4 14l-4 14h9z" fill={INK} />
      <path d="M-28-4Q-10-17 12-16Q34-14 35 0Q34 14 12 16Q-10 17-28 4z" fill={INK} />
      <Line d="M17-11q9 1 12 7" ink={PAPER} width={2} />
      <path d="M2-16.2h8v32.4H2z" fill={RED} />
      <path d="M6-17Q-12-34-11-22Q-10-15 6-17Q24-34 23-22Q22-15 6-17z" fill={RED} />
      <circle cx="6" cy="-18" r="3.4" fill={RED} stroke={GOLD} />
      <Trefoil x={-10} scale={0.75} ink={GOLD} />
      <Line d="M6 15q2 5 7 7" width={1} />
      <path d="M11 20l7-1l11 7l-5 8l-11-7z" fill={PAPER} />
      <path d="M21 30q-5-3-3-5q2-1 3 1q2-2 3 0q1 2-3 4z" fill={RED} />
    </At>
    <Sparkle x={84} y={14} scale={1.3} />
    <Sparkle x={14} y={22} />
  </>
);

export const ParachuteBomb = () => (
  <>
    <Sky ground={SAND} rays={RED} y={46} />
    <Cloud x={14} y={36} />
    <Cloud x={88} y={48} scale={0.8} />
    <Skyline y={82} ink={RED} />
    <At x={52} y={40} turn={8}>
      <Line d="M-26-19L-6-3M26-19L6-3M-9-19L-2-3M9-19L2-3" width={0.8} />
      <path d="M-27-18Q-24-37 0-37T27-18q-9-5-18 0q-9-5-18 0q-9-5-18 0z" fill={RED} />
      <path d="M0-37Q-9-32-9-18q9-5 18 0Q9-32 0-37z" fill={PAPER} />
      <path d="M-10-6h20v6l-5 4Q15 10 15 19Q15 34 0 35Q-15 34-15 19Q-15 10-5 4l-5-4z" fill={INK} />
      <Line d="M-9 17q3-4 6 0M3 17q3-4 6 0" ink={PAPER} />
      <path d="M-8 22h16q-2 8-8 8t-8-8z" fill={PAPER} />
      <path d="M-8.5 6.5h17l2.6 3h-22.2z" fill={GOLD} />
    </At>
  </>
);

const Sunbather = ({ x, hat }: { x: number; hat?: boolean }) => (
  <At x={x} y={80}>
    <path d="M-13 2q0-12 13-12t13 12z" fill={INK} />
    <circle cy="-16" r="7.5" fill={INK} />
    <path
      d={
        hat ? "M-12-19h5l1-8h12l1 8h5v2h-24z" : "M-7-20q-6 10-3 11h20q3-1-3-11q-2-4-7-4t-7 4zM-3-26a3 3 0 1 1 6 0v3h-6z"
      }
      fill={INK}
    />
    <path d="M-6.5-17h13v2.5q-3 3.5-5.8 0h-1.4q-2.8 3.5-5.8 0z" fill={GOLD} />
    <Line d="M-2.5-10.5q2.5 1.6 5 0" ink={PAPER} width={1} />
  </At>
);

export const HolidaySnap = () => (
  <>
    <Sky ground={RED} rays={GOLD} y={30} />
    <Mushroom x={50} y={70} scale={1.06} />
    <path d="M-10 69h120v20H-10z" fill={GOLD} />
    <Sunbather x={17} hat />
    <Sunbather x={83} />
  </>
);

export const LastWord = () => (
  <>
    <Sky ground={INK} rays={RED} y={28} />
    <circle cx="50" cy="30" r="34" fill={RED} />
    <circle cx="50" cy="122" r="58" fill={TEAL} />
    <Line d="M50 66l-9 6l4 4l-8 6M54 66l9 5l-2 4l11 6" ink={GOLD} width={2} />
    <path d="M32 68q11-3 11-20h14q0 17 11 20q-18-4-36 0z" fill={GOLD} />
    <path
      d="M36 43a10 10 0 0 1-13-12a10 10 0 0 1 5-16a12 12 0 0 1 12-8a14 11 0 0 1 20 0a12 12 0 0 1 12 8a10 10 0 0 1 5 16a10 10 0 0 1-13 12v8q-14 5-28 0z"
      fill={PAPER}
    />
    <path
      d="M32 28q0-7 7-6q8 1 7 7q-1 7-8 6q-6-1-6-7zM68 28q0-7-7-6q-8 1-7 7q1 7 8 6q6-1 6-7zM50 34l4 8h-8z"
      fill={INK}
    />
    <Line d="M42 46v6M47.3 47v6M52.7 47v6M58 46v6" />
  </>
);

export const Submarine = () => (
  <>
    <Sky ground={MINT} rays={PAPER} x={62} y={24} />
    <circle cx="20" cy="20" r="10" fill={GOLD} />
    <path
      d="M-10 46q5 5 10 0q5 5 10 0q5 5 10 0q5 5 10 0q5 5 10 0q5 5 10 0q5 5 10 0q5 5 10 0q5 5 10 0q5 5 10 0q5 5 10 0v44H-10z"
      fill={BLUE}
    />
    <Cloud x={56} y={47} scale={0.9} />
    <Rocket x={64} y={23} turn={20} ink={INK} />
    <path d="M14 68l-6-7v14zM12 68q10-7 22-7l2-8h13l2 8h26q12 1 12 7t-12 7H34q-12 0-22-7z" fill={INK} />
    <Line d="M40 54V38h-5" width={2.2} />
    <Line d="M48 68h0M57 68h0M66 68h0M75 68h0" ink={GOLD} width={4} />
  </>
);

export const FarmSilo = () => (
  <>
    <Sky ground={BLUE} rays={MINT} x={62} y={60} />
    <Cloud x={20} y={18} ink={MINT} />
    <Rocket x={64} y={28} scale={1.25} />
    <path d="M-10 68q50-10 120 0v20H-10z" fill={GOLD} />
    <Line d="M20 72l-12 9M36 71l-6 10M52 72v9M72 72l6 9M88 71l12 9" ink={RED} width={1} />
    <path d="M53 54h22v16H53z" fill={MINT} />
    <path d="M75 54a11 11 0 0 0 0-22z" transform="rotate(22 75 54)" fill={MINT} />
    <Line d="M54 59h20M54 64h20" ink={BLUE} width={1} />
    <path d="M14 68V52l5-9l11-5l11 5l5 9v16z" fill={RED} />
    <Line d="M12 53l6-11l12-5l12 5l6 11M23 67V55h14v12L23 55M37 55L23 67M30 46v2" ink={PAPER} />
  </>
);

export const MoonRocket = () => (
  <>
    <Sky ground={INK} />
    <Sparkle x={48} y={9} scale={0.7} />
    <Sparkle x={90} y={46} />
    <Sparkle x={70} y={70} scale={0.6} />
    <Sparkle x={9} y={50} scale={0.6} />
    <circle cx="20" cy="20" r="15" fill={GOLD} />
    <Line d="M17 17h0M27 16h0" ink={PAPER} width={6} />
    <Line d="M18.5 17.5h0M28.5 16.5h0" width={2.6} />
    <ellipse cx="23" cy="27" rx="2.5" ry="3.2" fill={INK} />
    <At x={56} y={44} turn={40}>
      <path d="M-9 26Q-18 48 0 80Q18 48 9 26z" fill={RED} />
      <path d="M-5 26Q-9 40 0 58Q9 40 5 26z" fill={GOLD} />
      <path d="M-9 12l-7 11v5l7-2H9l7 2v-5L9 12z" fill={RED} />
      <path d="M-.7-52h1.4v7L4-37v7l2.5 5v14L9-6v32H-9V-6l2.5-5v-14L-4-30v-7l3.3-8z" fill={PAPER} />
      <path
        d="M-6.5-25H0v6h-6.5zM0-19h6.5v6H0zM-9-4H9v3H-9zM-9 12h4.5v14H-9zM0 12h4.5v14H0zM-4-36h8v2h-8z"
        fill={BLUE}
      />
    </At>
  </>
);

export const DeltaBomber = () => (
  <>
    <Sky ground={BLUE} rays={MINT} x={90} y={10} />
    <Cloud x={18} y={18} scale={1.2} ink={MINT} />
    <Cloud x={84} y={70} scale={1.5} ink={MINT} />
    <At x={52} y={38} turn={58}>
      <Line d="M-4 32v50M4 32v50" ink={GOLD} width={3.5} />
      <Line d="M-26 32v30M26 32v30" ink={PAPER} width={1} />
      <Bomber scale={1.2} />
      <Trefoil y={12} scale={0.5} ink={BLUE} />
    </At>
  </>
);

export const ButterflyNet = () => (
  <>
    <Sky ground={MINT} rays={PAPER} />
    <Rocket x={40} y={29} turn={105} scale={0.95} ink={INK} />
    <At x={54} y={32} turn={8}>
      <path d="M0-20Q42-16 40 4Q36 18 0 20z" fill={PAPER} opacity="0.7" />
      <Line
        d="M0-20Q42-16 40 4Q36 18 0 20M7-10q20 0 32 8M8 0q18 1 31 6M7 10q16 1 27 2M15-18q7 18 0 36M26-14q6 15 0 30"
        ink={TEAL}
        width={0.9}
      />
      <ellipse rx="8" ry="20" fill="none" stroke={RED} stroke-width="3" />
      <Line d="M0 21v36" width={3.5} />
    </At>
    <path d="M20 62q-12-12-11-1q1 3 11 1q-9 4-5 8q4 1 5-8q1 9 5 8q4-4-5-8q10 2 11-1q1-11-11 1z" fill={RED} />
  </>
);

export const Umbrella = () => (
  <>
    <Sky ground={TEAL} rays={MINT} y={70} />
    <Rocket x={16} y={18} turn={150} scale={0.55} />
    <Rocket x={84} y={16} turn={205} scale={0.55} />
    <Rocket x={44} y={7} turn={172} scale={0.45} />
    <Burst x={26} y={31} scale={0.9} />
    <Burst x={75} y={30} scale={0.8} />
    <path d="M16 50Q20 23 50 23T84 50q-8-6-17 0q-8-6-17 0q-9-6-17 0q-9-6-17 0z" fill={INK} />
    <path d="M50 23Q35 30 33 50q8-6 17 0zM50 23Q80 23 84 50q-8-6-17 0Q65 30 50 23z" fill={PAPER} />
    <Line d="M50 49v22q0 5-4 5t-4-4" ink={PAPER} width={2.2} />
    <path d="M58 80V68l9-8l9 8v12zM22 80v-9l7-7l7 7v9z" fill={GOLD} />
    <path d="M65 72h4v8h-4zM27 73h4v4h-4z" fill={INK} />
  </>
);

export const FlySwatter = () => (
  <>
    <Sky ground={MINT} rays={TEAL} x={38} y={46} />
    <Burst x={36} y={47} scale={3.2} />
    <Bomber x={34} y={49} turn={-125} scale={0.72} ink={INK} />
    <At x={60} y={27} turn={-42}>
      <Line d="M0 18v56" width={3.5} />
      <Line d="M-15-19h30v29L4 19h-8l-11-9z" ink={RED} width={3.5} />
      <Line
        d="M-9-19v32M-3-19v37M3-19v37M9-19v32M-15-13h30M-15-7h30M-15-1h30M-15 5h30M-14 11h28"
        ink={RED}
        width={1.2}
      />
    </At>
    <Line d="M76 8q8 3 11 11M83 5q7 3 10 10" />
  </>
);

export const DeathRay = () => (
  <>
    <Sky ground={INK} rays={TEAL} x={74} y={22} />
    <path d="M34 48L64 6l26 26z" fill={MINT} opacity="0.4" />
    <Burst x={74} y={21} scale={2} ink={RED} />
    <Rocket x={76} y={20} turn={-60} scale={0.7} trim={INK} />
    <Line d="M38 46l14-4l-2-8l14-3l2-5" ink={GOLD} width={3} />
    <path d="M-10 74q50-10 120 2v12H-10z" fill={TEAL} />
    <path d="M16 76l7-18h7l7 18z" fill={MINT} />
    <At x={29} y={53} turn={48}>
      <path d="M-21-4h42Q15 11 0 11T-21-4z" fill={PAPER} />
      <Line d="M-12-4L0-14L12-4" ink={PAPER} />
      <circle cy="-14" r="2.8" fill={RED} />
    </At>
    <Sparkle x={16} y={14} />
  </>
);

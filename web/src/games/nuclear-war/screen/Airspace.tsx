// A strike, flying from the attacker's town to the target's. The drawing is as wide as the row of countries.
import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "../../../shell/settings";
import { GOLD, INK, MINT, PAPER, SAND } from "../art/inks";
import { At, Bomber, Burst, Cloud, Line, Mushroom, Rocket } from "../art/motifs";
import { findCard } from "../edition";
import type { Scene, Staged } from "./scene";

const [WIDTH, GROUND, RISE] = [1920, 400, 300];

/** How far along its way a strike is when it has been launched, when time is up, and when the dice have stopped. */
const [LAUNCHED, ANSWERED, LANDING] = [0.4, 0.72, 0.97];

/** Moves evenly from where it is to a share of the way, in so many milliseconds. */
function useGlide(to: number, milliseconds: number): number {
  const [share, setShare] = useState(0);
  const latest = useRef(share);
  latest.current = share;
  useEffect(() => {
    const [from, began] = [latest.current, performance.now()];
    let frame = requestAnimationFrame(function move() {
      const done = Math.min(1, (performance.now() - began) / milliseconds);
      setShare(from + (to - from) * done);
      if (done < 1) frame = requestAnimationFrame(move);
    });
    return () => cancelAnimationFrame(frame);
  }, [to]);
  return reducedMotion.value ? to : share;
}

interface Way {
  from: number;
  to: number;
}

const spot = ({ from, to }: Way, share: number) => ({
  x: from + (to - from) * share,
  y: GROUND - 30 - 4 * RISE * share * (1 - share),
});

function Trail({ way, share }: { way: Way; share: number }) {
  const points = Array.from({ length: 31 }, (_, i) => spot(way, (share * i) / 30));
  const d = `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  return <path d={d} fill="none" stroke={PAPER} stroke-width="10" stroke-linecap="round" stroke-dasharray="1 26" />;
}

const Craft = ({ bomber, turn }: { bomber: boolean; turn: number }) =>
  bomber ? <Bomber scale={3} turn={turn} trim={INK} /> : <Rocket scale={4.4} turn={turn} trim={INK} />;

function Flying(props: { way: Way; bomber: boolean; to: number; milliseconds: number }) {
  const { way, bomber } = props;
  const share = useGlide(props.to, props.milliseconds);
  const turn = (Math.atan2(way.to - way.from, 4 * RISE * (1 - 2 * share)) * 180) / Math.PI;
  return (
    <>
      <Trail way={way} share={share} />
      <At {...spot(way, share)}>
        <Craft bomber={bomber} turn={turn} />
      </At>
    </>
  );
}

function Intercepted({ way, bomber }: { way: Way; bomber: boolean }) {
  const { x, y } = spot(way, 0.62);
  return (
    <>
      <Trail way={way} share={0.62} />
      <Line d={`M${way.to} ${GROUND}L${x} ${y}`} ink={MINT} width={12} />
      <At x={x} y={y}>
        <g class="nwtv-wreck">
          <Craft bomber={bomber} turn={160} />
        </g>
        <g class="nwtv-blast">
          <Burst scale={11} ink={GOLD} />
          <Burst scale={6} ink={PAPER} />
        </g>
      </At>
    </>
  );
}

function Landed({ way, killed }: { way: Way; killed: number }) {
  return (
    <>
      <Trail way={way} share={1} />
      <At x={way.to} y={GROUND}>
        {killed === 0 && <Rocket y={-170} turn={165} scale={4} trim={INK} />}
        <g class="nwtv-blast">
          {killed > 0 ? <Mushroom scale={Math.min(4.6 + killed / 15, 6)} /> : <Cloud y={-50} scale={9} ink={SAND} />}
        </g>
      </At>
    </>
  );
}

export function Airspace({ table, scene: { live, news } }: { table: Staged; scene: Scene }) {
  if (news?.kind !== "attack" && news?.kind !== "throw" && news?.kind !== "roll" && news?.kind !== "intercept") {
    return null;
  }
  const { seats, edition, history, flight } = table;
  const townOf = (seat: string) => ((seats.indexOf(seat) + 0.5) * WIDTH) / seats.length;
  const [own, other] = [townOf(news.data.seat), townOf(news.data.other)];
  const way = news.kind === "intercept" ? { from: other, to: own } : { from: own, to: other };
  const carrier = findCard(edition, news.data.carrier);
  const bomber = carrier?.kind === "carrier" && Boolean(carrier.bomber);
  const launch = history.findLast(({ events }) => events.some(({ kind }) => kind === "attack"))?.n;
  const leg =
    news.kind === "throw"
      ? { to: LANDING, milliseconds: news.milliseconds }
      : live
        ? { to: LAUNCHED, milliseconds: live.milliseconds }
        : { to: ANSWERED, milliseconds: flight?.length ?? 4000 };
  return (
    <svg key={launch} class="nwtv-airspace" viewBox={`0 0 ${WIDTH} ${GROUND}`} aria-hidden="true">
      {news.kind === "intercept" ? (
        <Intercepted way={way} bomber={bomber} />
      ) : news.kind === "roll" ? (
        <Landed way={way} killed={news.data.amount} />
      ) : (
        <Flying way={way} bomber={bomber} {...leg} />
      )}
    </svg>
  );
}

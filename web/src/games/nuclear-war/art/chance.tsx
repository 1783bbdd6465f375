import type { ResultDraft } from "../../../api/games/nuclear-war";
import { resultSum } from "../words";
import { BLUE, GOLD, INK, MINT, PAPER, RED, SAND } from "./inks";
import { polar, Trefoil } from "./motifs";

const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

export function Die({ face }: { face: number }) {
  return (
    <svg class="nw-die" viewBox="0 0 40 40" aria-hidden="true">
      <rect x="1" y="1" width="38" height="38" rx="8" fill={PAPER} stroke={INK} stroke-width="2" />
      {face === 1 ? (
        <Trefoil x={20} y={20} scale={1.2} ink={RED} />
      ) : (
        [...(PIPS[face] ?? "")].map((pip) => (
          <circle key={pip} cx={11 + (+pip % 3) * 9} cy={11 + Math.floor(+pip / 3) * 9} r="3.5" fill={INK} />
        ))
      )}
    </svg>
  );
}

function sectorInks({ times }: ResultDraft, index: number): [ground: string, lettering: string] {
  if (times === 0) return [index % 2 ? BLUE : INK, PAPER];
  if (times > 1) return index % 2 ? [RED, PAPER] : [GOLD, INK];
  return [[PAPER, MINT, SAND][index % 3] ?? PAPER, INK];
}

/** The spinner, with a sector as wide as each result's share. Its arrow swings round to `landed`. */
export function Spinner({ results, landed }: { results: ResultDraft[]; landed?: string }) {
  const shares = results.filter((result) => result.share);
  const degrees = 360 / shares.reduce((sum, result) => sum + (result.share ?? 0), 0);
  let end = 0;
  const sectors = shares.map((result) => {
    const start = end;
    end += Math.min((result.share ?? 0) * degrees, 359.9);
    return { result, start, end, middle: (start + end) / 2 };
  });
  const angle = sectors.find(({ result }) => result.id === landed)?.middle ?? 180;
  return (
    <svg class="nw-spinner" viewBox="-52 -52 104 104" aria-hidden="true">
      <circle r="51.5" fill={INK} stroke={PAPER} />
      {sectors.map(({ result, start, end, middle }, index) => {
        const [ground, lettering] = sectorInks(result, index);
        const left = middle > 180;
        return (
          <g key={result.id}>
            <path
              d={`M0 0L${polar(start, 49)}A49 49 0 ${end - start > 180 ? 1 : 0} 1 ${polar(end, 49)}z`}
              fill={ground}
              stroke={INK}
              stroke-width="0.5"
            />
            {end - start > 11 && (
              <text
                transform={`rotate(${middle + (left ? 90 : -90)})`}
                x={left ? -47 : 47}
                y="3"
                text-anchor={left ? "start" : "end"}
                font-size="7.6"
                fill={lettering}
              >
                {resultSum(result)}
              </text>
            )}
          </g>
        );
      })}
      <g class="nw-needle" style={{ "--angle": `${angle}deg` }}>
        <path d="M0-23l6 11H2V8l4 5v3H-6v-3l4-5v-20h-4z" fill={RED} stroke={PAPER} stroke-linejoin="round" />
        <circle r="2.5" fill={INK} />
      </g>
    </svg>
  );
}

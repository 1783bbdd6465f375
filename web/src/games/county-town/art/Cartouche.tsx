import { type Box, hexPath, translate } from "./geometry";
import { Hills, Roads, Village } from "./Terrain";

export interface CartoucheText {
  title: string;
  subtitle: string;
  /** Two lines each for the plain, the three levels of hills, the road and the village. */
  legend: [name: string, effect: string][];
}

const ORIGIN = { x: 0, y: 0 };
const ROAD = [
  { x: -32, y: 0 },
  { x: 32, y: 0 },
];

function Sample({ index }: { index: number }) {
  return (
    <g transform="scale(.62)">
      <path class="ct-land" d={hexPath(ORIGIN)} />
      {index < 4 && <Hills hexes={[{ ...ORIGIN, level: index }]} />}
      {index === 4 && <Roads routes={[ROAD]} />}
      {index === 5 && <Village at={ORIGIN} />}
      <path class="ct-grid" d={hexPath(ORIGIN)} />
    </g>
  );
}

/** The sheet's title, north arrow and key. */
export function Cartouche({ box, text }: { box: Box; text: CartoucheText }) {
  return (
    <g transform={translate(box)}>
      <text class="ct-title" x="4" y="46" font-size={text.title.length > 10 ? 23 : 34}>
        {text.title}
      </text>
      <text class="ct-subtitle" x="5" y="74">
        {text.subtitle}
      </text>
      <g transform={`translate(${box.width - 16} 46)`}>
        <path class="ct-north" d="M0-32l9 58-9-11-9 11z" />
        <path class="ct-houses" d="M0-32l9 58-9-11z" />
      </g>
      <path class="ct-rule" d={`M0 92h${box.width}m0 3H0`} />
      {text.legend.map(([name, effect], i) => (
        <g key={name} class="ct-key" transform={translate({ x: 24 + Math.floor(i / 3) * 198, y: 134 + (i % 3) * 60 })}>
          <Sample index={i} />
          <text class="ct-key-name" x="30" y="-3">
            {name}
          </text>
          <text class="ct-key-effect" x="30" y="15">
            {effect}
          </text>
        </g>
      ))}
    </g>
  );
}

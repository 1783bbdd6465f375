import { between, corners, distance, hexPath, linePath, type Point, towards, translate, wobble, xy } from "./geometry";
import { type Link, routeOf, type Sheet } from "./sheet";
import { Hills, Roads } from "./Terrain";

function LinkMark({ at, link }: { at: Point; link: Link }) {
  return (
    <g class="ct-link-mark" transform={translate(at)}>
      <circle r="7" />
      <text y="3.5">{link.number}</text>
    </g>
  );
}

/** The walled town as one hex of the map, with a numbered mark towards each ring hex. */
export function TownHex({ sheet, name }: { sheet: Sheet; name: string }) {
  return (
    <g>
      <g transform={translate(sheet.town)}>
        <path class="ct-town-ground" d={hexPath({ x: 0, y: 0 })} />
        <path class="ct-battlements ct-small" d="M-19-17h38v34h-38z" />
        <path class="ct-wall ct-small" d="M-18-16h36v32h-36z" />
        <path class="ct-tower" d="M-23-21h8v8h-8zM15-21h8v8h-8zM-23 13h8v8h-8zM15 13h8v8h-8z" />
        <text class="ct-town-name" y="4" textLength={name.length > 2 ? 28 : undefined} lengthAdjust="spacingAndGlyphs">
          {name}
        </text>
      </g>
      {sheet.links.map((link) => (
        <LinkMark key={link.number} link={link} at={between(sheet.town, link.hex, 0.52)} />
      ))}
    </g>
  );
}

function courtyards(centre: Point): string {
  return [-1, 0, 1]
    .flatMap((across) => [-1, 1].map((down) => ({ x: centre.x + across * 16 - 6, y: centre.y + down * 11 - 3 })))
    .map((at) => (wobble(at, 1) > 0 ? `M${xy(at)}h12v10h-12zm3.5 3v4h5v-4z` : `M${xy(at)}h12v4h-7v6h-5z`))
    .join("");
}

function Gate({ at }: { at: Point }) {
  return (
    <g transform={translate(at)}>
      <path class="ct-tower" d="M-10-21h20v12h-20zM-10 9h20v12h-20z" />
    </g>
  );
}

/** Where a ring hex is named: clear of its counters, and within the view of the town. */
function besideEcho(echo: Point, centre: Point): Point {
  const level = Math.abs(echo.y - centre.y) < 1;
  const side = Math.sign(echo.x - centre.x);
  return level ? { x: echo.x + side * 16, y: echo.y + 47 } : { x: echo.x + side * 48, y: echo.y + 4 };
}

/** The seven town spaces inside their wall, and outside it the ring hex that each is linked to. */
export function Inset({ sheet, title, label }: { sheet: Sheet; title: string; label: (space: string) => string }) {
  const { inset, insetBox: box, links } = sheet;
  const spaces = [...sheet.spaces.values()].filter((space) => space.inTown);
  const bastions = Array.from({ length: 12 }, (_, i) => towards(inset, 15 + i * 30, 107));
  const wall = `${linePath(bastions)}Z`;
  return (
    <g>
      <rect class="ct-inset-paper" {...box} />
      <text class="ct-inset-title" x={inset.x} y={box.y + 24}>
        {title}
      </text>
      <path class="ct-moat" d={`${linePath(bastions.map((at) => between(inset, at, 1.1)))}Z`} />
      <circle class="ct-ring-way" cx={inset.x} cy={inset.y} r={distance(inset, links[0]?.echo ?? inset)} />
      <path class="ct-echo" d={links.map((link) => hexPath(link.echo, 0.96)).join("")} />
      {links.map((link) => (
        <g key={link.number} transform={translate(link.echo)}>
          <Hills hexes={[{ x: 0, y: 0, level: link.hex.level }]} />
        </g>
      ))}
      <path class="ct-town-ground" d={wall} />
      <path class="ct-courtyards" d={spaces.map(courtyards).join("")} />
      <path class="ct-battlements" d={`${linePath(bastions.map((at) => between(inset, at, 1.025)))}Z`} />
      <path class="ct-wall" d={wall} />
      <path class="ct-tower" d={bastions.map((at) => `${linePath(corners(at, 0.19))}Z`).join("")} />
      <Roads routes={(sheet.data.roads ?? []).flatMap((road) => routeOf(sheet, road).inset)} />
      <Gate at={towards(inset, 180, 105)} />
      <Gate at={towards(inset, 0, 105)} />
      <path class="ct-town-grid" d={spaces.map((space) => hexPath(space)).join("")} />
      <path
        class="ct-link"
        d={links.map(({ space, echo }) => linePath([between(space, echo, 0.3), between(space, echo, 0.7)])).join("")}
      />
      {links.map((link) => (
        <g key={link.number}>
          <LinkMark link={link} at={between(link.space, link.echo, 0.49)} />
          <text class="ct-echo-name" {...besideEcho(link.echo, inset)}>
            {link.hex.id}
          </text>
        </g>
      ))}
      {spaces
        .filter(({ id }) => id === "TW" || id === "TE")
        .map(({ id, x, y }) => (
          <text key={id} class="ct-place ct-gate-name" x={x} y={y - 12}>
            {label(id)}
          </text>
        ))}
    </g>
  );
}

import "./manual.css";
import type { Layout } from "../../../api/games/county-town";
import type { Manual, ManualSection } from "../../../shell/game";
import { hasMessage, t } from "../../../shell/i18n";
import { Source } from "../../../shell/manual/Source";
import { CounterIcon } from "../art/Counter";
import { Arrow } from "../board/Arrow";
import { Zone } from "../board/Marks";
import { Meanings, Results } from "../board/Reference";
import { describeFigures, faceOf, terrainName } from "../names";
import type { CountyTown } from "../types";
import { around, Cut, Diagram, sampleFace, sheet } from "./Diagram";

const SOURCES = { P: "published", R: "reconstructed" } as const;

/** Paragraphs of a section, written as "1P 2R 3": each one's number, and its source if it is a rule. */
function Text({ of, parts, layout }: { of: string; parts: string; layout: Layout }) {
  const figures = { turns: layout.turns, shells: layout.shells, town: layout.town.id };
  return parts.split(" ").map((part) => {
    const kind = SOURCES[part.at(-1) as keyof typeof SOURCES];
    return (
      <p key={part}>
        {kind && <Source kind={kind} />} {t(`guide.${of}.${Number.parseInt(part, 10)}`, figures)}
      </p>
    );
  });
}

/** Paragraphs under a number that refusals and prompts cite, such as "C6.4". */
function Rule({ id, parts, layout }: { id: string; parts: string; layout: Layout }) {
  return (
    <div id={id} class="ct-numbered" tabIndex={-1}>
      <span class="rule-number">{id}</span>
      <div>
        <Text of={id.split(".")[0] ?? ""} parts={parts} layout={layout} />
      </div>
    </div>
  );
}

/** Says where the edition departs from the usual ruling. */
function Switched({ layout, names }: { layout: Layout; names: (keyof Layout["switches"])[] }) {
  return names
    .map((name) => `guide.switch.${name}.${layout.switches[name]}`)
    .filter(hasMessage)
    .map((key) => (
      <p key={key}>
        <strong>{t("guide.switched")}</strong> {t(key)}
      </p>
    ));
}

function TerrainTable({ layout }: { layout: Layout }) {
  const kinds = new Map([...layout.spaces].sort((a, b) => a.cost - b.cost).map((space) => [terrainName(space), space]));
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            {t("guide.C1.terrain")} <Source kind="published" />
          </th>
          <th scope="col">{t("guide.C1.cost")}</th>
          <th scope="col">{t("guide.C1.bonus")}</th>
        </tr>
      </thead>
      <tbody>
        {[...kinds].map(([name, { cost, defence }]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{cost}</td>
            <td>+{defence}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Samples() {
  const samples = {
    front: sampleFace("bn1"),
    back: sampleFace("bn1", true),
    full: sampleFace("kmt358"),
    boxed: sampleFace("militia1"),
  };
  return (
    <div class="ct-samples">
      {Object.entries(samples).map(([name, face]) => (
        <figure key={name}>
          <CounterIcon face={face} size={84} />
          <figcaption>{t(`guide.C2.${name}`)}</figcaption>
        </figure>
      ))}
    </div>
  );
}

function Roster({ layout }: { layout: Layout }) {
  return [...new Set(layout.units.map((unit) => unit.group))].map((group) => (
    <div key={group}>
      <h3>{t(`group.${group}`)}</h3>
      <div class="row">
        {layout.units
          .filter((unit) => unit.group === group)
          .map((unit) => {
            const faces = [faceOf(layout, unit), ...(unit.back ? [faceOf(layout, unit, true)] : [])];
            const label = [faces[0]?.name, ...faces.map(describeFigures)].join(t("comma"));
            return (
              <span key={unit.id} class="ct-both-sides" role="img" aria-label={label}>
                {faces.map((face) => (
                  <CounterIcon key={face.back} face={face} size={60} />
                ))}
              </span>
            );
          })}
      </div>
    </div>
  ));
}

type Body = ManualSection<CountyTown>["Body"];

const plain =
  (id: string, parts: string): Body =>
  ({ layout }) => <Text of={id} parts={parts} layout={layout} />;

const bodies: Record<string, Body> = {
  overview: plain("overview", "1 2 3"),
  C1: ({ layout }) => (
    <>
      <Text of="C1" parts="1P 2P" layout={layout} />
      <Diagram caption="guide.C1.figure">
        <Cut box={around("F11", "G11", "G13", "H13")} />
        <Cut box={sheet.insetBox} />
      </Diagram>
      <TerrainTable layout={layout} />
      <Text of="C1" parts="3P 4R" layout={layout} />
    </>
  ),
  C2: ({ layout }) => (
    <>
      <Text of="C2" parts="1P" layout={layout} />
      <Samples />
      <Text of="C2" parts="2P 3P 4R" layout={layout} />
      <Roster layout={layout} />
    </>
  ),
  C3: ({ layout }) => (
    <>
      <Text of="C3" parts="1P" layout={layout} />
      <Diagram caption="guide.C3.figure">
        <Cut box={around("E8", "F8", "F10", "G10")} units={{ relief1: "F9" }}>
          <Zone sheet={sheet} spaces={["E8", "E9", "F8", "F9", "F10", "G9", "G10"]} />
        </Cut>
      </Diagram>
      <Text of="C3" parts="2P 3P 4R" layout={layout} />
    </>
  ),
  C4: ({ layout }) => (
    <>
      <Text of="C4" parts="1P" layout={layout} />
      <ol>
        {[2, 3, 4, 5].map((part) => (
          <li key={part}>{t(`guide.C4.${part}`)}</li>
        ))}
      </ol>
      <Text of="C4" parts="6R" layout={layout} />
    </>
  ),
  C5: plain("C5", "1P"),
  C6: ({ layout }) => (
    <>
      <Rule id="C6.1" parts="1P 2R" layout={layout} />
      <Rule id="C6.2" parts="3R" layout={layout} />
      <Rule id="C6.3" parts="4P" layout={layout} />
      <Rule id="C6.4" parts="5P" layout={layout} />
      <Switched layout={layout} names={["one_hex_move"]} />
      <Diagram caption="guide.C6.figure">
        <Cut box={around("B2", "C2", "D5", "E5")} units={{ guerrilla1: "D4", relief1: "C3" }}>
          <Zone sheet={sheet} spaces={["B2", "B3", "C2", "C3", "C4", "D3", "D4"]} />
          <Arrow sheet={sheet} path={["D4", "D5", "C4"]} kind="ct-advice" short={12} />
        </Cut>
      </Diagram>
    </>
  ),
  C7: ({ layout }) => (
    <>
      <Text of="C7" parts="1R" layout={layout} />
      <Rule id="C7.1" parts="2P" layout={layout} />
      <Rule id="C7.2" parts="3P" layout={layout} />
      <Rule id="C7.3" parts="4R" layout={layout} />
      <Diagram caption="guide.C7.figure">
        <Cut
          box={{ ...sheet.insetBox, y: sheet.inset.y - 70, width: 250, height: 140 }}
          units={{ bn1: "F11", bn2: "F11", puppet1: "TW" }}
        />
      </Diagram>
      <Rule id="C7.4" parts="5P" layout={layout} />
      <Rule id="C7.5" parts="6P 7R" layout={layout} />
      <Switched layout={layout} names={["handicap"]} />
      <Results layout={layout} />
    </>
  ),
  C8: ({ layout }) => (
    <>
      <Meanings />
      <Rule id="C8.1" parts="1R 2P" layout={layout} />
      <Rule id="C8.2" parts="3R" layout={layout} />
      <Rule id="C8.3" parts="4R" layout={layout} />
      <Switched layout={layout} names={["hits", "retreat_length", "advance"]} />
    </>
  ),
  C9: ({ layout }) => (
    <>
      <Text of="C9" parts="1R" layout={layout} />
      <Switched layout={layout} names={["recovery"]} />
    </>
  ),
  C10: ({ layout }) => <Text of="C10" parts={layout.goal ? "3R" : "1P 2P"} layout={layout} />,
  controls: plain("controls", "1 2 3"),
  scenarios: plain("scenarios", "1 2"),
  opponents: plain("opponents", "1 2 3"),
  puzzles: plain("puzzles", "1 2"),
  history: plain("history", "1 2"),
  credits: plain("credits", "1"),
};

const manual: Manual<CountyTown> = {
  catalogue: import.meta.glob("./locales/*.json"),
  sections: Object.entries(bodies).map(([id, Body]) => ({ id, title: `guide.${id}`, Body })),
};

export default manual;

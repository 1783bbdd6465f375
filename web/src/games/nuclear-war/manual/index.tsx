import "../styles/manual.css";
import type { Manual, ManualSection } from "../../../shell/game";
import { t } from "../../../shell/i18n";
import { Source } from "../../../shell/manual/Source";
import { Spinner } from "../art/chance";
import { Results } from "../board/Results";
import type { NuclearWar } from "../shapes";
import { Deal, Gallery, Salvo, Strategies, Turn } from "./figures";

/** Where a rule comes from: the Japanese edition, the English one, or our own ruling. */
type Origin = "J" | "E" | "R";

const Mark = ({ from }: { from: Origin }) =>
  from === "R" ? <Source kind="reconstructed" /> : <Source kind="published" label={t(`manual.mark.${from}`)} />;

const Marked = ({ id, from = [] }: { id: string; from?: Origin[] }) => (
  <>
    {t(`manual.${id}`)}{" "}
    {from.map((origin) => (
      <Mark key={origin} from={origin} />
    ))}
  </>
);

/** Paragraphs `first` onwards of a section, one for each list of origins. */
function Rules({
  of,
  first = 1,
  from,
  as: Tag = "p",
}: {
  of: string;
  first?: number;
  from: Origin[][];
  as?: "p" | "li";
}) {
  return from.map((origins, i) => (
    <Tag key={first + i}>
      <Marked id={`${of}.${first + i}`} from={origins} />
    </Tag>
  ));
}

const SWITCHES = [
  ["must_fire", "E"],
  ["secret_retaliation", "E"],
  ["doomsday", "E"],
  ["interceptor_next", "E"],
  ["rearm", "E"],
  ["carrier_waits", "R"],
  ["redeal", "R"],
  ["shelters", "R"],
] as const;

const bodies: Record<string, ManualSection<NuclearWar>["Body"]> = {
  goal: () => (
    <>
      <Rules of="goal" from={[[], [], [], []]} />
      <ul>
        {(["J", "E", "R"] as const).map((origin) => (
          <li key={origin}>
            <Mark from={origin} /> {t(`manual.goal.${origin}`)}
          </li>
        ))}
      </ul>
    </>
  ),
  N1: ({ edition }) => (
    <>
      <Rules of="N1" from={[["J"], ["R"]]} />
      <Deal edition={edition} />
    </>
  ),
  N2: () => <Rules of="N2" from={[["J"], ["J", "E"], ["R"]]} />,
  N3: () => (
    <>
      <Rules of="N3" from={[["J"], ["R"]]} />
      <Strategies />
    </>
  ),
  N4: () => (
    <>
      <ol>
        <Rules as="li" of="N4" from={[["E"], ["J"], ["J"], ["J"]]} />
      </ol>
      <Turn />
      <Rules of="N4" first={5} from={[["J"], ["E"], ["J"], ["R"]]} />
    </>
  ),
  N5: () => <Rules of="N5" from={[["J"], ["E"]]} />,
  N6: ({ edition, layout }) => (
    <>
      <ol>
        <Rules as="li" of="N6" from={[["J"], ["E"], ["J", "E"], ["E"]]} />
      </ol>
      <Rules of="N6" first={5} from={[["R"]]} />
      <figure class="nw-figure">
        {edition.chance === "spinner" && <Spinner results={layout.results} />}
        <Results edition={edition} layout={layout} />
      </figure>
      <Rules of="N6" first={6} from={[["E"], ["R"]]} />
    </>
  ),
  N7: () => (
    <>
      <Rules of="N7" from={[["J"], ["J"]]} />
      <Salvo />
      <Rules of="N7" first={3} from={[["J"], ["R"]]} />
    </>
  ),
  N8: () => <Rules of="N8" from={[["J"], ["E"], ["R"]]} />,
  N9: ({ edition }) => (
    <>
      <ul>
        {SWITCHES.map(([name, origin]) => (
          <li key={name}>
            <Marked id={`N9.${name}`} from={[origin]} />{" "}
            <strong>{t(edition[name] ? "manual.on" : "manual.off")}</strong>
          </li>
        ))}
      </ul>
      <Rules of="N9" from={[[]]} />
    </>
  ),
  party: () => <Rules of="party" from={[["R"], [], []]} />,
  night: () => <Rules of="night" from={[[], [], [], [], [], []]} />,
  knowledge: () => <Rules of="knowledge" from={[[], []]} />,
  cards: ({ edition }) => (
    <>
      <Rules of="cards" from={[["J"], ["E"], ["R"]]} />
      <Gallery edition={edition} />
    </>
  ),
  opponents: () => <Rules of="opponents" from={[[], []]} />,
  history: () => <Rules of="history" from={[[], []]} />,
  credits: () => <Rules of="credits" from={[[], []]} />,
};

const manual: Manual<NuclearWar> = {
  catalogue: import.meta.glob("./locales/*.json"),
  sections: Object.entries(bodies).map(([id, Body]) => ({ id, title: `manual.${id}`, Body })),
};

export default manual;

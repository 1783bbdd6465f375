import type { CombatView, Odds } from "../../../api/games/county-town";
import { t } from "../../../shell/i18n";
import { CounterIcon } from "../art/Counter";
import { describeFigures, describeSpace, describeUnit, faceNow, spaceName } from "../names";
import { Actions } from "./Actions";
import { Chip } from "./Chip";
import type { Choices } from "./chooser";
import { Forecast, Outcome } from "./Fight";
import { hintedPlaces, isSuggested, roomForOne, type Situation, selectedUnits, unitsIn } from "./situation";

/** The selected units or space, with a button for each counter that could be selected instead. */
function Selected({ choices, space }: { choices: Choices; space: string }) {
  const { now } = choices;
  const { layout, view } = now.props;
  const selected = selectedUnits(now);
  const counters = now.origin && view.state.fight ? now.actors : unitsIn(now, space);
  const ground = layout.spaces.find(({ id }) => id === space);
  const [face, mate] = selected.map((unit) => faceNow(layout, view.state, unit));
  const together = now.step === "move" && Boolean(view.help?.stacks?.[space]?.length);
  return (
    <div class="ct-chosen">
      {counters.map((unit) => (
        <Chip
          key={unit}
          props={now.props}
          unit={unit}
          pressed={selected.includes(unit)}
          onClick={() => choices.select(unit)}
        />
      ))}
      {together && (
        <button
          type="button"
          class="button"
          aria-pressed={Boolean(mate)}
          onClick={() => choices.pick(mate ? counters.slice(0, 1) : counters)}
        >
          {t("action.both")}
        </button>
      )}
      <p>
        <b>{mate ? t("label.stack") : face ? face.name : ground && describeSpace(layout, ground)}</b>
        {!mate && (
          <small class={together || counters.length > 2 ? "ct-roomy" : undefined}>
            {face ? describeFigures(face) : t("label.ground", { ...ground })}
          </small>
        )}
      </p>
    </div>
  );
}

/** The unit whose move is being shown. */
function Marching({ now: { props }, unit }: { now: Situation; unit: string }) {
  const face = faceNow(props.layout, props.view.state, unit);
  return (
    <div class="ct-chosen">
      <CounterIcon face={face} size={44} />
      <p>
        <b>{face.name}</b>
        <small>{describeFigures(face)}</small>
      </p>
    </div>
  );
}

/** What the player is looking at while the dock is taken by their choice. */
function asideOf(now: Situation): string {
  const { layout, view } = now.props;
  const ground = layout.spaces.find(({ id }) => id === now.look?.space);
  if (!ground) return "";
  if (roomForOne(now, ground.id)) return t("tip.room_for_either", { space: spaceName(layout, ground.id) });
  const what = now.look?.unit ? describeUnit(layout, view.state, now.look.unit) : describeSpace(layout, ground);
  return t("label.looking", { what });
}

function tipOf({ now, lit }: Choices): string {
  const { view } = now.props;
  if (now.origin && lit.size > 0) return t(`tip.${now.step}_to`);
  if (view.help?.ranges?.[now.look?.unit ?? ""]?.length) return t("tip.range");
  if (now.step === "place" && hintedPlaces(now).length > 0) return t("tip.place_hinted");
  if (now.step === "place") return t(isSuggested(now) ? "tip.place" : "tip.place_own");
  if (now.step === "move" && now.actors.length > 0) return t("tip.move");
  if (now.step === "attack" && lit.size > 0) return t("tip.attack");
  return view.state.fight || now.props.step ? "" : t("tip.look");
}

function Subject({ choices, roll }: { choices: Choices; roll?: CombatView }) {
  const { origin, look, doubt, props } = choices.now;
  const space = origin ?? look?.space;
  const march = props.step?.events.find((event) => event.kind === "move")?.data;
  // A result stays in view while the player chooses how to carry it out.
  const result = (!space || props.view.state.fight) && roll;
  const marcher = !space && !result && march && "unit" in march && march.unit;
  const urgent = doubt ? t("tip.doubt", { space: spaceName(props.layout, doubt) }) : origin && asideOf(choices.now);
  return (
    <div class="ct-subject">
      {result && <Outcome key={props.view.state.attacked.length} roll={result} />}
      {space && <Selected choices={choices} space={space} />}
      {marcher && <Marching now={choices.now} unit={marcher} />}
      <p class={!urgent && (space || result || marcher) ? "ct-tip ct-roomy" : "ct-tip"}>{urgent || tipOf(choices)}</p>
    </div>
  );
}

interface Props {
  choices: Choices;
  odds?: Odds;
  roll?: CombatView;
  next(): void;
}

/** The strip under the map: what is selected or being fought, and the buttons for it. */
export function Dock({ choices, odds, roll, next }: Props) {
  return (
    <div class="ct-dock" data-step={choices.now.step}>
      {odds ? (
        <Forecast choices={choices} odds={odds} aside={asideOf(choices.now)} />
      ) : (
        <Subject choices={choices} roll={roll} />
      )}
      <div class="ct-actions">
        <Actions choices={choices} next={next} />
      </div>
    </div>
  );
}

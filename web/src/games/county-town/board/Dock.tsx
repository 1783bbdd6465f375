import { t } from "../../../shell/i18n";
import { CounterIcon } from "../art/Counter";
import { describeFigures, describeSpace, faceNow, spaceName } from "../names";
import type { Odds, Roll } from "../types";
import { Actions } from "./Actions";
import { Chip } from "./Chip";
import { Forecast, Outcome } from "./Fight";
import { inHand, type Situation, unitsIn } from "./selection";
import type { Choices } from "./useChoices";

/** What is in the chosen space, with a button for each counter and one for both. */
function Chosen({ choices, space }: { choices: Choices; space: string }) {
  const { now } = choices;
  const { layout, view } = now.props;
  const stack = unitsIn(now, space);
  const ground = layout.spaces.find(({ id }) => id === space);
  const [face, mate] = now.units.map((unit) => faceNow(layout, view.state, unit));
  const together = now.step === "move" && Boolean(view.help?.stacks?.[space]?.length);
  return (
    <div class="ct-chosen">
      {stack.map((unit) => (
        <Chip
          key={unit}
          props={now.props}
          unit={unit}
          pressed={now.units.includes(unit)}
          onClick={() => choices.pick([unit])}
        />
      ))}
      {together && (
        <button
          type="button"
          class="button"
          aria-pressed={Boolean(mate)}
          onClick={() => choices.pick(mate ? stack.slice(0, 1) : stack)}
        >
          {t("action.both")}
        </button>
      )}
      <p>
        <b>{mate ? t("label.stack") : face ? face.name : ground && describeSpace(layout, ground)}</b>
        {!mate && (
          <small class={together ? "ct-roomy" : undefined}>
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

function tipOf({ now, lit }: Choices): string {
  const { view, layout } = now.props;
  if (now.doubt) return t("tip.doubt", { space: spaceName(layout, now.doubt) });
  if (inHand(now).length > 0 && lit.size > 0 && now.step !== "attack") return t(`tip.${now.step}_to`);
  if (view.help?.ranges?.[now.units[0] ?? ""]?.length) return t("tip.range");
  if (now.step === "place") return t("tip.place");
  if (now.step === "move" && view.help?.movable?.length) return t("tip.move");
  if (now.step === "attack" && lit.size > 0) return t("tip.attack");
  return view.state.fight || now.props.step ? "" : t("tip.look");
}

interface Props {
  choices: Choices;
  odds?: Odds;
  roll?: Roll;
  next(): void;
}

/** The strip under the map: what is selected or being fought, and the buttons for it. */
export function Dock({ choices, odds, roll, next }: Props) {
  const { space, doubt, step } = choices.now;
  const chosen = space && !doubt && step !== "retreat" && <Chosen choices={choices} space={space} />;
  const { props } = choices.now;
  const march = props.step?.events.find((event) => event.kind === "move")?.data;
  const subject =
    chosen ||
    (roll && <Outcome key={props.view.state.attacked.length} roll={roll} />) ||
    (march && "unit" in march && <Marching now={choices.now} unit={march.unit} />);
  return (
    <div class="ct-dock" data-step={step}>
      {odds ? (
        <Forecast choices={choices} odds={odds} />
      ) : (
        <div class="ct-subject">
          {subject}
          <p class={subject ? "ct-tip ct-roomy" : "ct-tip"}>{tipOf(choices)}</p>
        </div>
      )}
      <div class="ct-actions">
        <Actions choices={choices} next={next} />
      </div>
    </div>
  );
}

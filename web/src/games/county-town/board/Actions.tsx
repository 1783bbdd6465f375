import type { ComponentChildren } from "preact";
import { t } from "../../../shell/i18n";
import { CounterIcon } from "../art/Counter";
import { Shell } from "../art/Tracks";
import { moveLabel } from "../log";
import { faceNow, unitName } from "../names";
import { actors, offered, unitsIn } from "./selection";
import type { Choices } from "./useChoices";

interface ActionProps {
  name: string;
  primary?: boolean;
  advised?: boolean;
  onClick(): unknown;
  children?: ComponentChildren;
}

function Action({ name, primary, advised, onClick, children }: ActionProps) {
  const classes = `button${primary ? " primary" : ""}${advised ? " ct-look-here" : ""}`;
  return (
    <button type="button" class={classes} data-action={name} onClick={onClick}>
      {children ?? t(`action.${name}`)}
    </button>
  );
}

/** The buttons for the decision at hand. `next` goes to the next unit or target. */
export function Actions({ choices, next }: { choices: Choices; next(): void }) {
  const { now } = choices;
  const { props, doubt } = now;
  const { layout, view, hint } = props;

  const say = (move: string, primary = false) =>
    view.legal.includes(move) && (
      <Action key={move} name={move} primary={primary} advised={hint[0] === move} onClick={() => choices.send(move)}>
        {move === "shell" && <Shell />}
        {t(`move.${move}`)}
      </Action>
    );
  const forEachUnit = (verb: string) =>
    offered(props, verb).map(({ unit }) => {
      const move = `${verb} ${unit}`;
      return (
        <Action key={move} name={verb} advised={hint[0] === move} onClick={() => choices.send(move)}>
          <CounterIcon face={faceNow(layout, view.state, unit)} size={32} />
          {view.help?.fatal?.includes(unit)
            ? t("action.lose", { unit: unitName(layout, unit) })
            : moveLabel(move, props)}
        </Action>
      );
    });
  const cycle = (name: string, count: number) =>
    count > 0 && (
      <Action key="next" name="next" onClick={next}>
        {t(`action.${name}`)} <span class="ct-count">{count}</span>
      </Action>
    );
  const end = (name: string, primary: boolean) => (
    <Action key={name} name={name} primary={primary} advised={hint[0] === "end"} onClick={() => choices.end()} />
  );
  const fight = (
    <Action key="fight" name="fight" primary advised={hint.includes("fight")} onClick={() => choices.fight()} />
  );

  switch (now.step) {
    case "place":
      return [
        <Action key="suggest" name="suggest" onClick={() => choices.suggest()} />,
        <Action key="deploy" name="deploy" primary onClick={() => choices.deploy()} />,
      ];
    case "move":
      if (!doubt) return [cycle("next_unit", actors(now).length), end("end_move", actors(now).length === 0)];
      return [
        <Action key="switch" name="switch" onClick={() => choices.look(doubt)}>
          {t("action.switch", { unit: unitName(layout, unitsIn(now, doubt)[0] ?? "") })}
        </Action>,
        <Action key="stack" name="stack" primary onClick={() => choices.go(doubt)} />,
      ];
    case "attack":
      if (!now.attack) return [cycle("next_target", choices.lit.size), end("end_turn", choices.lit.size === 0)];
      return [
        <Action key="cancel" name="cancel" onClick={() => choices.clear()} />,
        choices.lit.size > 1 && cycle("next_target", choices.lit.size),
        fight,
      ];
    case "join":
      return fight;
    case "shell":
      return [say("hold"), say("shell", true)];
    case "hit":
    case "retreat":
      return [
        now.step === "retreat" && actors(now).length > 1 && cycle("next_unit", actors(now).length),
        forEachUnit("disrupt"),
      ];
    case "advance":
      return [forEachUnit("advance"), say("stay")];
    default:
      return null;
  }
}

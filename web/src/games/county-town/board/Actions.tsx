import type { ComponentChildren } from "preact";
import { t } from "../../../shell/i18n";
import { CounterIcon } from "../art/Counter";
import { Shell } from "../art/Tracks";
import { moveLabel, readMove } from "../log";
import { faceNow, unitName } from "../names";
import { shellIsWasted } from "./chances";
import { offered } from "./choice";
import type { Choices } from "./chooser";
import { isSuggested } from "./situation";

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
  const { props, doubt, choice, actors } = now;
  const { layout, view, hint } = props;

  const sender = (name: string, moves: string[], primary: boolean, label?: ComponentChildren) => {
    const advised = moves.length > 0 && moves.every((move) => hint.slice(0, moves.length).includes(move));
    const key = label ? moves[0] : name;
    return (
      <Action key={key} name={name} primary={primary} advised={advised} onClick={() => choices.send(moves)}>
        {label}
      </Action>
    );
  };
  const sendChoice = (name: string) => sender(name, choice.moves, true);
  const say = (move: string, primary = false) =>
    view.legal.includes(move) && sender(move, [move], primary, [move === "shell" && <Shell />, t(`move.${move}`)]);

  /** The move of the unit in hand or, until one is picked, of each unit that could answer. */
  function unitMoves() {
    const picked = choice.units.length > 0;
    const moves = picked ? choice.moves : offered(props, "disrupt", "advance").map(({ move }) => move);
    return moves.map((move) => {
      const { verb, unit } = readMove(move);
      const fatal = view.help?.fatal?.includes(unit);
      return sender(verb, [move], picked, [
        <CounterIcon key="counter" face={faceNow(layout, view.state, unit)} size={32} />,
        fatal ? t("action.lose", { unit: unitName(layout, unit) }) : moveLabel(move, props),
      ]);
    });
  }
  const cycle = (name: string, count: number) =>
    count > 0 && (
      <Action key="next" name="next" onClick={next}>
        {t(`action.${name}`)} <span class="ct-count">{count}</span>
      </Action>
    );
  const end = (name: string, primary: boolean) => (
    <Action key={name} name={name} primary={primary} advised={hint[0] === "end"} onClick={() => choices.end()} />
  );

  if (doubt) {
    const [friend = ""] = choices.actorsIn(doubt);
    return [
      <Action key="switch" name="switch" onClick={() => choices.select(friend)}>
        {t("action.switch", { unit: unitName(layout, friend) })}
      </Action>,
      sendChoice("stack"),
    ];
  }
  switch (now.step) {
    case "place":
      return [
        !isSuggested(now) && <Action key="suggest" name="suggest" onClick={() => choices.suggest()} />,
        sendChoice("deploy"),
      ];
    case "move":
      return [cycle("next_unit", actors.length), end("end_move", actors.length === 0)];
    case "attack":
      if (!now.attack) return [cycle("next_target", choices.lit.size), end("end_turn", choices.lit.size === 0)];
      return [
        <Action key="cancel" name="cancel" onClick={() => choices.letGo()} />,
        choices.lit.size > 1 && cycle("next_target", choices.lit.size),
        sendChoice("fight"),
      ];
    case "join":
      return sendChoice("fight");
    case "shell": {
      const wasted = shellIsWasted(view.help?.fight);
      return [say("hold", wasted), say("shell", !wasted)];
    }
    case "hit":
    case "retreat":
      return unitMoves();
    case "advance":
      return [unitMoves(), say("stay")];
    default:
      return null;
  }
}

import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import type { TurnStart } from "./turns";

interface Props {
  at: number;
  last: number;
  running: boolean;
  /** Those at hand, in order. */
  turns: TurnStart[];
  onJump(move: number): void;
  onStep(direction: 1 | -1): void;
  onRun(running: boolean): void;
}

/** The buttons and the slider that move through a game. The arrow keys do too, outside the board and the fields. */
export function Transport({ at, last, running, turns, onJump, onStep, onRun }: Props) {
  const turnBack = () => onJump(turns.findLast(({ move }) => move < at)?.move ?? 0);
  const turnForward = () => onJump(turns.find(({ move }) => move > at)?.move ?? last);
  const current = turns.findLast(({ move }) => move <= at);
  useEffect(() => {
    const keys: Record<string, () => void> = {
      ArrowLeft: () => onStep(-1),
      ArrowRight: () => onStep(1),
      PageUp: turnBack,
      PageDown: turnForward,
      Home: () => onJump(0),
      End: () => onJump(last),
    };
    function press(event: KeyboardEvent) {
      const taken = event.target instanceof Element && event.target.closest("input, select, .stage-board");
      const action = keys[event.key];
      if (!action || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
  return (
    <div class="transport">
      <Button icon="back" look="quiet" label={t("review.back")} off={at === 0} onClick={() => onStep(-1)} />
      <Button
        icon={running ? "pause" : "play"}
        look="quiet"
        label={t(running ? "review.pause" : "review.run")}
        onClick={() => onRun(!running)}
      />
      <Button icon="next" look="quiet" label={t("review.next")} off={at === last} onClick={() => onStep(1)} />
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t("review.move")}
        onInput={(event) => onJump(event.currentTarget.valueAsNumber)}
      />
      {turns.length > 0 && (
        <>
          <Button
            icon="first"
            look="quiet transport-skip"
            label={t("review.turn_back")}
            off={at === 0}
            onClick={turnBack}
          />
          <select
            class="input"
            aria-label={t("review.turns")}
            value={current?.move}
            onChange={(event) => onJump(Number(event.currentTarget.value))}
          >
            {turns.map(({ move, label }) => (
              <option key={move} value={move}>
                {label}
              </option>
            ))}
          </select>
          <Button
            icon="last"
            look="quiet transport-skip"
            label={t("review.turn_next")}
            off={at === last}
            onClick={turnForward}
          />
        </>
      )}
      <span class="transport-count">
        {at} / {last}
      </span>
    </div>
  );
}

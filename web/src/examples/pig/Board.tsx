import type { BoardProps } from "../../shell/game";
import { t } from "../../shell/i18n";
import { Button } from "../../shell/ui/Button";
import type { Pig } from "./shapes";
import "./board.css";

export function Board({ view, layout, seats, seatName, interactive, hint, play }: BoardProps<Pig>) {
  const { scores, stake, die } = view.state;
  return (
    <div class="pig">
      <dl>
        {seats.map((seat, i) => (
          <div key={seat}>
            <dt>{seatName(seat)}</dt>
            <dd>
              <strong>{scores[i]}</strong> / {layout.goal}
            </dd>
          </div>
        ))}
      </dl>
      <p class="pig-die">{die}</p>
      <p>{t(view.help?.wins ? "board.enough" : "board.stake", { stake })}</p>
      <div class="row">
        {["risk", "bank"].map((move) => (
          <Button
            key={move}
            look={hint[0] === move ? "primary" : ""}
            off={!interactive || !view.legal.includes(move)}
            onClick={() => play(move)}
          >
            {t(`move.${move}`)}
          </Button>
        ))}
      </div>
    </div>
  );
}

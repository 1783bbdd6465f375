import type { Edition, GameEvent, Help, Layout, State } from "../../api/games/pig";
import type { Shapes } from "../../shell/game";

export interface Pig extends Shapes {
  state: State;
  help: Help;
  edition: Edition;
  layout: Layout;
  event: GameEvent;
}

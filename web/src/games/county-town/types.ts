// The engine's generated shapes, as the shell hands them to this game.
import type { Edition, GameEvent, Help, Layout, State } from "../../api/games/county-town";
import type { BoardProps, Setting, Shapes, Step } from "../../shell/game";

export interface CountyTown extends Shapes {
  state: State;
  help: Help;
  edition: Edition;
  layout: Layout;
  event: GameEvent;
}

export type Props = BoardProps<CountyTown>;
export type GameSetting = Setting<CountyTown>;
export type GameStep = Step<CountyTown>;

// The engine's generated shapes, as the shell hands them to this game.
import type { Edition, GameEvent, Help, Layout, State } from "../../api/games/nuclear-war";
import type { BoardProps, Setting, Shapes } from "../../shell/game";

export interface NuclearWar extends Shapes {
  state: State;
  help: Help;
  edition: Edition;
  layout: Layout;
  event: GameEvent;
}

export type Table = BoardProps<NuclearWar>;
export type Names = Setting<NuclearWar>;

export const seatIndex = (seat: string) => Number(seat.slice(1)) - 1;
export const playerAt = (state: State, seat: string | null | undefined) =>
  seat ? state.players[seatIndex(seat)] : undefined;

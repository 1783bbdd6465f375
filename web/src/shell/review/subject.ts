import type { Schemas } from "../../api/client";
import type { GameClient } from "../game";
import type { GameRecord } from "./record";

/** A game to review, from a table or from a file. */
export interface Subject {
  game: string;
  client: GameClient;
  components: Schemas["Components"];
  seats: string[];
  seatName(seat: string): string;
  /** Whose view may be taken: seats, and "spectator". The first is the default. */
  viewers: string[];
  /** The game as it stands after its last move. */
  end: Schemas["View"];
  /** The steps that follow `from` moves, up to move `to`. */
  history(viewer: string, from: number, to: number): Promise<Schemas["History"]>;
  /** Absent while the record would show something hidden. */
  record?(): Promise<GameRecord>;
  /** Absent until the game is over. It judges one move in `every`. */
  chances?(every: number): Promise<Schemas["Chances"]>;
  /** For a file: the check of its dice. */
  dice?: Schemas["DiceCheck"] | "unchecked";
  /** The address of its battle report. */
  report: string;
  /** The address of the coach's look back at it. */
  coach: string;
  /** The table's address. */
  table?: string;
}

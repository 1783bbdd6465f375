// What the engine sends: see view.go, events.go, help.go and layout.go in games/nuclearwar.
import type { BoardProps, Setting, Shapes } from "../../shell/game";
import type { Edition, Result } from "./edition";

export interface Player {
  /** Null, like `hand` and `queue`, when the viewer may not know it. */
  population: number | null;
  population_cards?: { value: number; copies: number }[];
  hand: string[] | null;
  queue: string[] | null;
  hand_size: number;
  queue_size: number;
  carrier: string | null;
  load: number;
  lost_turns: number;
  dealt: number;
  gained: number;
  lost: number;
  alive: boolean;
  death?: { cause: string; by: string; card: string };
}

export interface Attack {
  attacker: string;
  target: string;
  carrier: string;
  warhead: string;
}

export interface State {
  phase: "setup" | "opening" | "play" | "over";
  step:
    | "deal"
    | "draw"
    | "start"
    | "roll"
    | "choose"
    | "secret"
    | "place"
    | "aim"
    | "propaganda"
    | "defend"
    | "retaliate"
    | "rearm"
    | "over";
  actor?: string;
  turn?: string;
  turns: number;
  war: boolean;
  deck: number;
  discards: number;
  last_discard?: string;
  in_play?: string;
  attack?: Attack;
  last_roll?: Attack & { result: string; dice?: [number, number]; lost: number };
  retaliations?: string[];
  players: Player[];
}

export interface GameEvent {
  kind: string;
  data?: {
    seat?: string;
    other?: string;
    card?: string;
    carrier?: string;
    warhead?: string;
    result?: string;
    dice?: [number, number];
    amount?: number;
    cause?: string;
  };
}

/** What a card will do when it is turned up. */
export interface Forecast {
  card: string;
  turns: number;
  outcome: "ready" | "fire" | "no_carrier" | "too_heavy" | "propaganda" | "void" | "discarded";
  carrier?: string;
  scraps?: string;
  risky?: boolean;
  warning?: boolean;
}

/** A warhead on a carrier in a retaliation. `move` lacks only its target. */
export interface Pairing {
  move: string;
  carrier: string;
  warhead: string;
}

export interface Shot {
  carrier: string;
  warhead: string;
  least: number;
  most: number;
  mean: number;
  doomsday?: number;
  room?: number;
  targets: { seat: string; kill_least: number; kill_most: number }[] | null;
}

export interface Arsenal {
  /** Each shot that can be fired next, with the best plan for the rest. */
  shots: (Shot & Pairing & { followed_by?: Pairing[] })[];
  plan: (Shot & Pairing)[];
  mean: number;
}

export interface Help {
  ranges: { least: number; most: number | null }[];
  queue?: Forecast[];
  place?: Forecast[];
  aim?: Shot;
  retaliation?: Arsenal;
}

export interface Layout {
  cards: { id: string; odds?: { tolls: { result: string; loss: number; doomsday?: boolean }[] } }[];
  results: (Result & { chance: number })[];
  /** The result for each first and second die, unless the edition spins. */
  rolls?: string[][];
}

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

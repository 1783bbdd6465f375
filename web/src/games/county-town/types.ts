// The JSON of games/countytown: view.go, help.go, layout.go and event.go.
import type { BoardProps, Setting, Shapes, Step } from "../../shell/game";
import type { Names } from "../../shell/i18n";
import type { MapData } from "./art/sheet";

export type Side = "china" | "japan";

export interface Roll {
  attack: number;
  defence: number;
  column: number;
  die: number;
  result: string;
}

export interface State {
  turn: number;
  phase: string;
  shells: number;
  units: Record<string, string>;
  disrupted: string[];
  combat: Roll | null;
  step: "place" | "move" | "attack" | "join" | "shell" | "roll" | "hit" | "retreat" | "advance" | "over";
  group?: string;
  unplaced: string[];
  eliminated: string[];
  ready: string[];
  attacked: string[];
  fight: { space: string; attackers: string[]; defenders: string[]; shelled: boolean; pending: string[] } | null;
}

export interface Prospects {
  column: number;
  chances: { result: string; faces: number }[];
}

export interface Forecast extends Prospects {
  attack: number;
  difference: number;
  shell?: Prospects;
}

export interface Odds extends Forecast {
  space: string;
  attackers: { unit: string; strength: number }[];
  defenders: { unit: string; strength: number }[];
  terrain: number;
  defence: number;
  handicap: number;
  /** The forecasts if only some of the attackers take part. */
  lesser?: (Forecast & { guns: boolean })[];
  /** `result` comes to the same as `as` if all of the side that it falls on are among `units`. */
  same?: { result: string; as: string; units: string[] }[];
}

export interface Help {
  zones: Record<Side, string[]>;
  movable?: string[];
  reach?: Record<string, { allowance: number; cost: Record<string, number>; via: Record<string, string> }>;
  stacks?: Record<string, string[]>;
  ranges?: Record<string, string[]>;
  attacks?: Odds[];
  fight?: Odds;
  reinforced?: Odds;
  suggested?: string[];
  room?: Record<string, number>;
  fatal?: string[];
}

export interface SpaceLayout {
  id: string;
  inset?: boolean;
  terrain: "plain" | "hills" | "town";
  level?: number;
  cost: number;
  defence: number;
  road?: boolean;
  village?: boolean;
  entry?: boolean;
  link?: string;
  name?: Names;
}

export interface UnitLayout {
  id: string;
  name?: Names;
  side: Side;
  group: string;
  faction: string;
  symbol: string;
  front: [number, number];
  back: [number, number] | null;
  points: number;
  artillery?: boolean;
  raiders?: boolean;
  defence_only?: boolean;
}

export interface Layout {
  spaces: SpaceLayout[];
  town: SpaceLayout;
  units: UnitLayout[];
  columns: number[];
  table: string[][];
  turns: number;
  shells: number;
  switches: {
    handicap: string;
    hits: string;
    one_hex_move: boolean;
    retreat_length: number;
    advance: string;
    recovery: string;
  };
}

export interface Travel {
  unit: string;
  from: string;
  space: string;
  path: string[];
}

export type GameEvent =
  | { kind: "setup"; data: { seat: Side; group: string } }
  | { kind: "phase"; data: { seat: Side; turn: number; phase: string } }
  | { kind: "move" | "retreat" | "advance"; data: Travel }
  | {
      kind: "place" | "attack" | "join" | "trapped" | "disrupted" | "eliminated" | "recovered";
      data: { unit: string; space: string };
    }
  | {
      kind: "fight";
      data: {
        space: string;
        attackers: string[];
        defenders: string[];
        attack: number;
        defence: number;
        column: number;
      };
    }
  | { kind: "shell" | "hold"; data: { space: string; shells: number; column: number } }
  | { kind: "roll"; data: Roll & { space: string } }
  | { kind: "stay" | "resign"; data: { seat: Side } }
  | { kind: "over"; data: { seat: Side; ending: string } };

export interface CountyTown extends Shapes {
  state: State;
  help: Help;
  edition: MapData;
  layout: Layout;
  event: GameEvent;
}

export type Props = BoardProps<CountyTown>;
export type GameSetting = Setting<CountyTown>;
export type GameStep = Step<CountyTown>;

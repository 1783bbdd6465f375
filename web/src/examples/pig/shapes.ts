import type { Shapes } from "../../shell/game";

/** What the Go package sends. */
export interface Pig extends Shapes {
  state: { scores: number[]; stake: number; die?: number };
  edition: { goal: number };
  event: { kind: "rolled" | "lost" | "banked"; data: { seat: string; points: number } };
}

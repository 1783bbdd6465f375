// What may be on show at one beat. A step's state is that of its end, which its early beats must not give away.
import type { State } from "../../../api/games/nuclear-war";
import type { StageProps } from "../../../shell/screen/part";
import { type Beat, beatsOf, useBeats } from "../board/beats";
import { type NuclearWar, playerAt } from "../shapes";

export type Staged = StageProps<NuclearWar>;

export interface Scene {
  live?: Beat;
  news?: Beat;
  state: State;
  war: boolean;
  /** Whose turn it is, and who is acting or waited for. */
  turn?: string;
  actor?: string;
  isDead(seat: string): boolean;
  /** The present run of final retaliations, with those that are over. */
  chain: { seat: string; status: "done" | "firing" | "next" }[];
}

function chainOf({ history }: Staged, owed: string[]): Scene["chain"] {
  if (owed.length === 0) return [];
  // The step on show may end the run.
  const earlier = history.slice(0, -1);
  const run = earlier.slice(earlier.findLastIndex(({ state }) => !state.retaliations?.length) + 1);
  const done = [...new Set(run.flatMap(({ state }) => state.retaliations ?? []))].filter(
    (seat) => !owed.includes(seat),
  );
  return [
    ...done.map((seat) => ({ seat, status: "done" as const })),
    ...owed.map((seat, index) => ({ seat, status: index === 0 ? ("firing" as const) : ("next" as const) })),
  ];
}

export function useScene(table: Staged): Scene {
  const { step, before, view } = table;
  const { live, news } = useBeats(table);
  const state = (live?.kind === "throw" && before) || view.state;
  const beats = step ? beatsOf(step, null) : [];
  const toCome = beats.slice(beats.findIndex(({ key }) => key === live?.key) + 1);
  const isDead = (seat: string) =>
    playerAt(state, seat)?.alive === false && !toCome.some((beat) => beat.kind === "death" && beat.data.seat === seat);
  const { turn, actor } = (live && before) || view.state;
  const owed = (toCome.length > 0 && before ? before : state).retaliations ?? [];
  const war = toCome.some(({ kind }) => kind === "peace") || state.war;
  return { live, news, state, war, turn, actor, isDead, chain: chainOf(table, owed) };
}

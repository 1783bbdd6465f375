export interface History<T> {
  past: T[];
  present: T;
  /** The next one to redo comes first. */
  future: T[];
  /** Names the run of changes that `present` ends, such as one stroke of a brush. A run is undone as one. */
  run?: string;
}

export const mostSteps = 200;

export const begin = <T>(present: T): History<T> => ({ past: [], present, future: [] });

export function change<T>(history: History<T>, present: T, run?: string): History<T> {
  if (JSON.stringify(present) === JSON.stringify(history.present)) return history;
  const goesOn = run !== undefined && run === history.run;
  return {
    past: goesOn ? history.past : [...history.past, history.present].slice(-mostSteps),
    present,
    future: [],
    run,
  };
}

/** Changes the present without making a step. A step that then changes nothing is taken out. */
export function amend<T>(history: History<T>, present: T): History<T> {
  const same = (other?: T) => JSON.stringify(other) === JSON.stringify(present);
  if (same(history.present)) return history;
  const { past, future } = history;
  return { past: same(past.at(-1)) ? past.slice(0, -1) : past, present, future };
}

export const endRun = <T>(history: History<T>): History<T> =>
  history.run === undefined ? history : { ...history, run: undefined };

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1) as T, future: [present, ...future] };
}

export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0] as T, future: future.slice(1) };
}

/** The history with at most so many steps each way. */
export function shorten<T>({ past, present, future }: History<T>, steps: number): History<T> {
  return { past: past.slice(Math.max(0, past.length - steps)), present, future: future.slice(0, steps) };
}

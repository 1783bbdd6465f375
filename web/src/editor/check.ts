// The server judges every draft; the editor only shows what it says.
import { useEffect, useState } from "preact/hooks";
import { api, call, Problem, persist, type Schemas } from "../api/client";

export type Fault = Schemas["Fault"];

const pauseMs = 150;

export const checkEdition = (game: string, edition: unknown, signal?: AbortSignal) =>
  call(api.POST("/api/editions/check", { body: { game, edition }, signal }));

export const recordOf = (game: string, edition: object, position: object) => ({
  format: 1,
  game,
  edition,
  position,
  moves: [],
});

/** A position's faults, with paths from the position itself. The edition's own are left out. */
export async function checkPosition(record: object, signal?: AbortSignal): Promise<Fault[]> {
  try {
    await call(api.POST("/api/replay", { body: { record, brief: true }, signal }));
    return [];
  } catch (error) {
    if (!(error instanceof Problem) || error.faults.length === 0) throw error;
    return error.faults
      .filter(({ path }) => path.startsWith("position"))
      .map((fault) => ({ ...fault, path: fault.path.replace(/^position\.?/, "") }));
  }
}

export interface Verdict {
  faults: Fault[];
  /** Whether the faults are those of the draft as it is now. */
  fresh: boolean;
  error?: unknown;
}

/** Asks for the faults of `subject` once it has stopped changing, and goes on asking while no answer comes. */
export function useVerdict(subject: unknown, ask: (signal: AbortSignal) => Promise<Fault[]>): Verdict {
  const key = JSON.stringify(subject);
  const [last, setLast] = useState<{ key?: string; faults: Fault[]; error?: unknown }>({ faults: [] });
  useEffect(() => {
    let wanted = true;
    const fail = (error: unknown) => wanted && setLast(({ faults }) => ({ faults, error }));
    const attempt = (signal: AbortSignal) =>
      ask(signal).catch((error) => {
        fail(error);
        throw error;
      });
    const timer = setTimeout(
      () => persist(attempt, () => wanted).then((faults) => wanted && setLast({ key, faults }), fail),
      pauseMs,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return { faults: last.faults, fresh: last.key === key, error: last.error };
}

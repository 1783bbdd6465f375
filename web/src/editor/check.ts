// The server judges every draft; the editor only shows what it says.
import { useEffect, useState } from "preact/hooks";
import { api, call, persist, type Schemas } from "../api/client";
import { isWithin } from "./paths";

export type Fault = Schemas["Fault"];

export interface Findings {
  faults: Fault[];
  warnings: Fault[];
}

export const noFindings: Findings = { faults: [], warnings: [] };

/** With `trial` the server also plays some games, which takes a while. */
export const checkEdition = (game: string, edition: unknown, signal?: AbortSignal, trial?: true) =>
  call(api.POST("/api/editions/check", { body: { game, edition, trial }, signal }));

export const recordOf = (game: string, edition: object, position?: object) => ({
  format: 1,
  game,
  edition,
  position,
  moves: [],
});

/** Parts a record's faults into its edition's and its position's, each with paths from its own top. */
export function parted(faults: Fault[]) {
  const inPosition = ({ path }: Fault) => isWithin(path, "position");
  return {
    edition: faults.filter((fault) => !inPosition(fault)),
    position: faults.filter(inPosition).map((fault) => ({ ...fault, path: fault.path.replace(/^position\.?/, "") })),
  };
}

/** The faults of a record's position. The edition's own are left out. */
export async function checkPosition(record: ReturnType<typeof recordOf>, signal?: AbortSignal): Promise<Findings> {
  const { faults } = await checkEdition(record.game, record, signal);
  return { faults: parted(faults).position, warnings: [] };
}

export interface Verdict extends Findings {
  /** Whether the findings are those of the draft as it is now. */
  fresh: boolean;
  error?: unknown;
}

/** Asks about `subject` once it has stopped changing, and goes on asking while no answer comes. `false` is not asked about. */
export function useVerdict(
  subject: object | false,
  ask: (signal: AbortSignal) => Promise<Findings>,
  pauseMs = 150,
): Verdict {
  const key = JSON.stringify(subject);
  const [last, setLast] = useState<{ key?: string; found: Findings; error?: unknown }>({ found: noFindings });
  useEffect(() => {
    if (!subject) return setLast((old) => ({ ...old, error: undefined }));
    let wanted = true;
    const fail = (error: unknown) => wanted && setLast(({ found }) => ({ found, error }));
    const attempt = (signal: AbortSignal) =>
      ask(signal).catch((error) => {
        fail(error);
        throw error;
      });
    const timer = setTimeout(
      () => persist(attempt, () => wanted).then((found) => wanted && setLast({ key, found }), fail),
      pauseMs,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  if (!subject) return { ...noFindings, fresh: true };
  return { faults: last.found.faults, warnings: last.found.warnings, fresh: last.key === key, error: last.error };
}

/** Long enough that steady editing stays within the analyses that a server allows a minute. */
const restMs = 1200;

/** An edition's verdict: its faults at once, and what trial games show once it has rested without any. */
export function useEditionVerdict(game: string, edition: object, hasUnread: boolean): Verdict {
  const quick = useVerdict(edition, (signal) => checkEdition(game, edition, signal));
  const playable = quick.fresh && quick.faults.length === 0 && !hasUnread;
  const trial = useVerdict(playable && edition, (signal) => checkEdition(game, edition, signal, true), restMs);
  // A warning could be about a stand-in, and not about anything that was written.
  if (hasUnread) return { ...quick, warnings: [] };
  if (!playable) return quick;
  return trial.fresh ? trial : { ...quick, fresh: false, error: trial.error };
}

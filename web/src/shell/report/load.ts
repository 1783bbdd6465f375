import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { tryHard } from "../../api/client";
import type { Step } from "../game";
import { addCatalogue } from "../i18n";
import { ladderPart } from "../ladder/progress";
import { loadLadder, textOf } from "../ladder/steps";
import type { Subject } from "../review/subject";
import { say } from "../stage/show";
import type { Played, Reporter } from "./reporter";

/** As many as one call for a history returns. */
export const mostReportedMoves = 3000;

const catalogue = import.meta.glob("./locales/*.json");

export interface Report {
  game: string;
  /** Names the game by its moves, so that its table and its record's file share their edits. */
  key: string;
  reporter: Reporter;
  /** The game in the present language. */
  played(): Played;
}

export type NoReport = "unfinished" | "too_long" | "not_offered";

/** The id of the scenario whose edition a game had. The report can do without it. */
async function scenarioOf({ game, components }: Subject): Promise<string | undefined> {
  if (!ladderPart(game)) return undefined;
  const nameOf = (edition: unknown) => (edition as { name?: string } | undefined)?.name;
  const { scenarios } = await loadLadder(game);
  return scenarios.find(
    ({ record }) => nameOf((record as { edition?: unknown }).edition) === nameOf(components.edition),
  )?.id;
}

export async function loadReport(subject: Subject): Promise<Report | NoReport> {
  const { game, client, components, seats, seatName, end, chances: fetchChances } = subject;
  await addCatalogue(catalogue);
  if (!client.report) return "not_offered";
  if (!end.over || !fetchChances) return "unfinished";
  if (end.moves > mostReportedMoves) return "too_long";
  const [part, history, chances, scenario] = await Promise.all([
    client.report(),
    tryHard(() => subject.history("referee", 0, end.moves)),
    tryHard(() => fetchChances(1)),
    scenarioOf(subject).catch(() => undefined),
  ]);
  const reporter = part.default as Reporter;
  await addCatalogue(reporter.catalogue, game);
  const steps = history.steps as Step[];
  const key = bytesToHex(sha256(JSON.stringify([game, ...steps.map(({ move }) => move)]))).slice(0, 20);
  const setting = { ...components, seats, seat: null, seatName };
  return {
    game,
    key,
    reporter,
    played: () => ({
      setting,
      opening: history.state,
      steps,
      winners: end.winners,
      chance: (seat, move) => chances.points[move]?.chances[chances.seats.indexOf(seat)] ?? 0,
      verdict: end.prompt ? say({ game, client, setting }, end.prompt) : "",
      scenario: scenario && textOf(game, scenario, "title"),
      seed: Number.parseInt(key.slice(0, 6), 16),
    }),
  };
}

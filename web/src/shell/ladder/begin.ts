// Starting a step's game.
import { loadOffer } from "../../api/client";
import { playerName } from "../settings";
import { enterTable, makeTable } from "../start";
import { noteAttempt, unfinishedTable } from "./results";
import type { Ladder } from "./steps";

/** The level of the first full game's opponent. */
export const firstOpponent = "novice";

async function setupOf({ game, scenarios }: Ladder, step: string) {
  const scenario = scenarios.find(({ id }) => id === step);
  if (scenario) return { setup: { seats: scenario.seats, record: scenario.record }, seat: scenario.seat };
  const { games } = await loadOffer();
  const [seat = "", ...others] = games.find(({ name }) => name === game)?.editions[0]?.seats ?? [];
  return { setup: { game, seats: ["human", ...others.map(() => `bot:${firstOpponent}`)] }, seat };
}

async function newTable(ladder: Ladder, step: string) {
  const { game } = ladder;
  const { setup, seat } = await setupOf(ladder, step);
  return makeTable(setup, [{ seat, name: playerName.peek() }], (table) => noteAttempt({ game, step, table, seat }));
}

/** Goes to a step's unfinished game, or else to a new one. */
export const begin = (ladder: Ladder, step: string) =>
  enterTable(`step ${ladder.game}/${step}`, async () => unfinishedTable(ladder.game, step) ?? newTable(ladder, step));

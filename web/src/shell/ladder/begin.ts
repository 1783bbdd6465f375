// Starting a step's game.
import { loadOffer } from "../../api/client";
import { navigate } from "../router";
import { playerName } from "../settings";
import { startTable } from "../start";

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

async function open(ladder: Ladder, step: string) {
  const { game } = ladder;
  const unfinished = unfinishedTable(game, step);
  if (unfinished) return navigate(`/t/${unfinished}`);
  const { setup, seat } = await setupOf(ladder, step);
  await startTable(setup, [{ seat, name: playerName.peek() }], (table) => noteAttempt({ game, step, table, seat }));
}

const opening = new Map<string, Promise<void>>();

/** Goes to a step's unfinished game, or else to a new one. Asked again meanwhile, from any page, it opens no second table. */
export function begin(ladder: Ladder, step: string): Promise<void> {
  const key = `${ladder.game}/${step}`;
  const pending = opening.get(key) ?? open(ladder, step).finally(() => opening.delete(key));
  opening.set(key, pending);
  return pending;
}

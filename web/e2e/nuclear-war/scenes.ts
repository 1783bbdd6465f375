// Positions that put the board in each of its states. The page sits at p1, and every other seat is a person who waits.
import type { Page } from "@playwright/test";
import { makeTable, type Server, sitAt } from "../harness";

const rival = { population: 40, hand: ["w10", "prop5", "polaris"], queue: ["w10", "prop5"] };
const hand = ["polaris", "atlas", "w10", "w50", "prop10", "anti-p", "anti-a"];
const me = { population: 43, hand, queue: ["w20", "b70"], carrier: "atlas" };
const bomber = { ...rival, carrier: "b70", load: 20 };
const striker = { population: 30, hand: ["anti-s", "w10"], queue: ["w20", "prop5"], carrier: "atlas" };
const doomed = { population: 3, hand: ["b70", "saturn", "w10", "w20", "w100", "prop5"], queue: ["polaris", "w10"] };

export interface Scene {
  edition?: unknown;
  position: { turn: string; war?: boolean; players: object[] };
  moves: string[];
  /** p2's last move, since a table cannot start from a finished game. */
  ending?: string;
}

const crowd = { turn: "p1", players: [me, bomber, rival, { ...rival, lost_turns: 1 }, { population: 0 }, striker] };
const four = { turn: "p1", players: [me, bomber, rival, striker] };
const struck = (victim: object) => ({ turn: "p2", players: [victim, striker, bomber] });
const strike = ["draw prop5", "place w10", "target p1"];

export const scenes = {
  place: { position: crowd, moves: ["draw w20"] },
  secret: { position: four, moves: ["draw kill10"] },
  aim: { position: four, moves: ["draw w20", "place w10"] },
  hit: { position: four, moves: ["draw w20", "place w10", "target p3", "pass", "roll 5 4", "draw w10"] },
  defend: { position: struck(me), moves: strike },
  retaliate: { position: struck(doomed), moves: [...strike, "pass", "roll 3 4"] },
  dead: { position: struck(doomed), moves: [...strike, "pass", "roll 3 4", "done", "draw w10"] },
  rearm: {
    edition: "spinner",
    position: { turn: "p1", players: [me, { ...rival, population: 2 }, striker] },
    moves: ["draw w20", "place w10", "target p2", "pass", "spin plus5", "done", "keep"],
  },
  over: {
    position: { turn: "p1", players: [me, { ...rival, population: 2 }] },
    moves: ["draw w20", "place w10", "target p2", "pass", "roll 6 6"],
    ending: "done",
  },
} satisfies Record<string, Scene>;

export async function openScene(page: Page, server: Server, { ending, ...scene }: Scene, seats = ["p1"]) {
  const table = await makeTable(server, {
    game: "nuclear-war",
    seats: scene.position.players.map(() => "human"),
    record: { format: 1, game: "nuclear-war", ...scene },
  });
  if (ending) await table.move("p2", ending);
  await sitAt(page, table, seats);
  return table;
}

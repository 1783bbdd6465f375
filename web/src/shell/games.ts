import type { GameClient, GameCover } from "./game";
import { addCatalogue, speakOf } from "./i18n";

/** The one list of games: every folder with a cover. */
export const covers = Object.values(
  import.meta.glob<GameCover>("../games/*/cover.tsx", { eager: true, import: "default" }),
);

export const coverOf = (name: string) => covers.find((cover) => cover.name === name);

/** Whether a game has an optional part, told without loading its client. */
export const hasPart = (name: string, part: "tutorial" | "editor") => !coverOf(name)?.without?.includes(part);

/** Loads a game's client and its messages, and makes `t` speak of it. */
export async function loadGame(name: string): Promise<GameClient> {
  const cover = coverOf(name);
  if (!cover) throw new Error(`no client for the game ${name}`);
  const client = (await cover.load()).default;
  await addCatalogue(client.catalogue, name);
  speakOf(name);
  return client;
}

// What the editor works with, for one game.
import { loadOffer, type Schemas } from "../api/client";
import type { GameClient } from "../shell/game";
import { loadGame } from "../shell/games";
import { addCatalogue, t } from "../shell/i18n";
import { checkEdition, parted } from "./check";
import { begin, type History } from "./history";
import type { EditorPart } from "./part";
import { hasTooManyFaults, withWhatWasUnread } from "./reading";
import { type Draft, recallDraft } from "./useDraft";

export interface Bench {
  game: string;
  info: Schemas["GameInfo"];
  client: GameClient;
  part: EditorPart;
  /** That of the first built-in edition. */
  layout: unknown;
}

const catalogue = import.meta.glob("./**/locales/*.json");

const untitled = (part: EditorPart, { edition }: Schemas["EditionCheck"]) =>
  part.complete({ ...(edition as object), name: t("editor.untitled") });

/** A copy of a built-in edition, under a name that cannot be mistaken for it. */
export async function copyOf({ game, part }: Bench, name: string): Promise<object> {
  return untitled(part, await checkEdition(game, name));
}

/** A draft of all that a file holds, with what could not be read marked; undefined if it holds no edition. */
export function draftOf({ part }: Bench, answer: Schemas["EditionCheck"]): Draft | undefined {
  if (!answer.edition || hasTooManyFaults(answer.faults)) return;
  const faults = parted(answer.faults);
  const edition = withWhatWasUnread(part.complete(answer.edition), faults.edition);
  if (!answer.position) return { edition };
  return { edition, position: withWhatWasUnread(part.position.of(edition, answer.position), faults.position) };
}

export async function loadBench(game: string): Promise<{ bench: Bench; first: History<Draft> }> {
  const [client, offer] = await Promise.all([loadGame(game), loadOffer(), addCatalogue(catalogue)]);
  const info = offer.games.find(({ name }) => name === game);
  const part = (await client.editor?.())?.default as EditorPart | undefined;
  if (!info?.editions[0] || !part) throw new Error(`the game ${game} has no editor`);
  const [builtIn] = await Promise.all([checkEdition(game, info.editions[0].name), addCatalogue(part.catalogue, game)]);
  const bench = { game, info, client, part, layout: builtIn.layout };
  return { bench, first: recallDraft(game) ?? begin({ edition: untitled(part, builtIn) }) };
}

import { addCatalogue, type Catalogue } from "../i18n";

/** The default export of a game's `coach/index.ts`. A game without one gets no warnings. */
export interface CoachPart {
  /** The engine's `coach.*` phrases. */
  catalogue: Catalogue;
  /** Whether to ask for warnings before a move. The server limits how often it is asked. */
  mayBeWarned(move: string): boolean;
  /** The message key of the button that makes such a move in spite of a warning. */
  anyway: string;
  /** Whether its chances hold only between strong players, which must then be said wherever one is given. */
  strongPlay?: boolean;
}

const parts = import.meta.glob<CoachPart>("../../games/*/coach/index.ts", { eager: true, import: "default" });
const shared = import.meta.glob(["./locales/*.json", "./screens/locales/*.json"]);

export const coachPart = (game: string) => parts[`../../games/${game}/coach/index.ts`];

/** Loads all that the coach says of a game. */
export async function loadCoach(game: string) {
  const part = coachPart(game);
  await Promise.all([addCatalogue(shared), part && addCatalogue(part.catalogue, game)]);
}

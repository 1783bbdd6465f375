import { api, call } from "../../api/client";
import { coverOf, loadGame } from "../games";
import { addCatalogue, language, speakOf, t } from "../i18n";
import { DeadEnd, PendingPage } from "../ui/Failure";
import { useLoaded, useTitle } from "../ui/hooks";
import { PuzzleList } from "./PuzzleList";
import { PuzzleStage } from "./PuzzleStage";
import { partOf } from "./part";
import { outcomeOf } from "./progress";
import { PuzzleRunner } from "./runner";
import "./puzzles.css";

const catalogue = import.meta.glob("./locales/*.json");

/** The player's own date, as 2026-12-31. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Is null where there is no such page. The list does without the game's client. */
async function load(game: string, id: string) {
  const loadPart = partOf(game);
  if (!loadPart) return null;
  const [part, list, client] = await Promise.all([
    loadPart(),
    call(api.GET("/api/games/{game}/puzzles", { params: { path: { game }, query: { date: today() } } })),
    id ? loadGame(game) : undefined,
    addCatalogue(catalogue),
  ]);
  if (id && !list.puzzles.some((puzzle) => puzzle.id === id)) return null;
  const [runner] = await Promise.all([
    client && PuzzleRunner.start(game, client, part, id),
    addCatalogue(part.catalogue, game),
  ]);
  speakOf(game);
  return { list, runner };
}

/** A game's list of puzzles or, given an id, that puzzle. */
export default function PuzzlesPage({ game, id }: { game: string; id: string }) {
  const loaded = useLoaded(() => load(game, id), [game, id]);
  const puzzles = loaded.value?.list.puzzles ?? [];
  const number = puzzles.findIndex((puzzle) => puzzle.id === id) + 1;
  const theme = puzzles[number - 1]?.theme;
  const title = theme ? t("puzzles.name", { number, theme: t(`puzzle.theme.${theme}`) }) : t("puzzles.title");
  useTitle(loaded.value ? `${title} · ${coverOf(game)?.title[language.value]}` : "");
  if (loaded.value === null) return <DeadEnd title={t("ui.not_found")} />;
  if (!loaded.value) return <PendingPage of={loaded} />;
  const { list, runner } = loaded.value;
  if (!runner) return <PuzzleList game={game} list={list} />;

  // The easiest that is left, so that a hard puzzle of the day does not lead on to a harder one.
  const next = puzzles.find((puzzle) => puzzle.id !== id && !outcomeOf(game, puzzle.id));
  const onward = next
    ? { href: `/puzzles/${game}/${next.id}`, label: t("puzzles.next") }
    : { href: `/puzzles/${game}`, label: t("puzzles.all") };
  return <PuzzleStage runner={runner} title={title} onward={onward} />;
}

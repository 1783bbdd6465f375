import { api, call } from "../../api/client";
import { coverOf, hasPart } from "../games";
import { addCatalogue, language, t } from "../i18n";
import { keepOpened } from "../review/opened";
import type { GameRecord } from "../review/record";
import { address, navigate } from "../router";
import { openNewGame } from "../start";
import { Button, LinkButton } from "../ui/Button";
import { DeadEnd, Failure, PendingPage } from "../ui/Failure";
import { useAction, useLoaded, useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";
import { catalogue } from "./catalogue";

interface Sent extends GameRecord {
  game: string;
  edition?: unknown;
  position?: object;
  players?: number;
}

async function hasPuzzle(game: string, id: string): Promise<boolean> {
  const list = await call(api.GET("/api/games/{game}/puzzles", { params: { path: { game } } })).catch(() => undefined);
  return Boolean(list?.puzzles.some((puzzle) => puzzle.id === id));
}

/** Goes on to a puzzle or a game's review. An edition or a position is returned, since there is a choice to make. */
async function open(link: URL) {
  await addCatalogue(catalogue);
  const text = (link.pathname.split("/")[2] || link.hash.slice(1)).replace(/%(20|0A|0D)/gi, "");
  const content = await call(api.POST("/api/links/open", { body: { text } }));
  const body = { record: content.record, from: Number.MAX_SAFE_INTEGER, brief: true };
  const replay = await call(api.POST("/api/replay", { body }));
  const record = replay.record as Sent;
  const leave = (to: string) => void (address.peek() === link && navigate(to, "replace"));
  if (content.puzzle && (await hasPuzzle(record.game, content.puzzle))) {
    return leave(`/puzzles/${record.game}/${content.puzzle}`);
  }
  if (!record.moves?.length) return { record, edition: replay.edition as { name?: string } };
  const name = coverOf(record.game)?.title[language.peek()] ?? record.game;
  return leave(`/review/${await keepOpened(t("links.name", { game: name }), record)}${link.search}`);
}

function Choice({ record, edition }: { record: Sent; edition: { name?: string } }) {
  const { game, position, players } = record;
  const editing = useAction();
  async function edit() {
    const { putDraft } = await import("../../editor/useDraft");
    putDraft(game, { edition, position });
    navigate(`/editor/${game}${position ? "?tab=position" : ""}`);
  }
  const play = () => openNewGame(position ? { game, record } : { game, edition, mostPlayers: players });
  return (
    <Page size="narrow">
      <div class="stack">
        <h1>{coverOf(game)?.title[language.value]}</h1>
        <p>{t(position ? "links.position" : "links.edition", { name: edition.name })}</p>
        <div class="row">
          <Button icon="play" look="primary" onClick={play}>
            {t("home.play")}
          </Button>
          {hasPart(game, "editor") && (
            <Button icon="edit" onClick={() => editing.run(edit)}>
              {t("links.edit")}
            </Button>
          )}
        </div>
        <Failure error={editing.error} />
      </div>
    </Page>
  );
}

/** Opens what the address holds, as /open/TEXT or /open#TEXT. */
export default function OpenLink() {
  const link = address.value;
  const opened = useLoaded(() => open(link), [link]);
  useTitle(t("review.open"));
  if (opened.value) return <Choice {...opened.value} />;
  if (!opened.error) return <PendingPage of={opened} />;
  return (
    <DeadEnd title={t("links.failed")}>
      <Failure error={opened.error} />
      <LinkButton href="/review" icon="upload">
        {t("review.open")}
      </LinkButton>
    </DeadEnd>
  );
}

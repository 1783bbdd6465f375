import { api, call } from "../../api/client";
import { onDevice } from "../../api/transport";
import { coverOf, hasPart } from "../games";
import { addCatalogue, language, listOf, t } from "../i18n";
import { keepOpened } from "../review/opened";
import { branchAt, type GameRecord } from "../review/record";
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

/** A link may hold names of any length. */
const playersOf = ({ names = [] }: GameRecord) =>
  listOf(names.filter(Boolean).map((name) => [...name].slice(0, 40).join("")));

async function hasPuzzle(game: string, id: string): Promise<boolean> {
  const list = await call(api.GET("/api/games/{game}/puzzles", { params: { path: { game } } })).catch(() => undefined);
  return Boolean(list?.puzzles.some((puzzle) => puzzle.id === id));
}

/** Goes on to a puzzle or a review. An edition, a position or a running game is returned, since there is a choice to make. */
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
  const edition = replay.edition as { name?: string };
  if (!record.moves?.length) return { record, edition };
  const today = new Date().toLocaleDateString(language.peek());
  const name = [coverOf(record.game)?.title[language.peek()], playersOf(record), today].filter(Boolean).join(" · ");
  const review = `/review/${await keepOpened(name, record)}${link.search}`;
  return replay.view.over || link.search ? leave(review) : { record, edition, review };
}

/** `review` is given for a running game. */
function Choice({ record, edition, review }: { record: Sent; edition: { name?: string }; review?: string }) {
  const { game, position, players, moves = [] } = record;
  const editing = useAction();
  const editable = !review && hasPart(game, "editor");
  async function edit() {
    const { putDraft } = await import("../../editor/useDraft");
    putDraft(game, { edition, position });
    navigate(`/editor/${game}${position ? "?tab=position" : ""}`);
  }
  function play() {
    // A running game is brought to a server to be played with a friend.
    if (review) openNewGame({ game, record: branchAt(record, moves.length), company: onDevice ? undefined : "link" });
    else openNewGame(position ? { game, record } : { game, edition, mostPlayers: players });
  }
  return (
    <Page size="narrow">
      <div class="stack">
        <h1>{coverOf(game)?.title[language.value]}</h1>
        {playersOf(record) && <p class="soft">{playersOf(record)}</p>}
        <p>{t(review ? "links.running" : position ? "links.position" : "links.edition", { name: edition.name })}</p>
        <div class="row">
          <Button icon="play" look="primary" onClick={play}>
            {t(review ? "review.branch" : "home.play")}
          </Button>
          {review && (
            <LinkButton href={review} icon="chart">
              {t("review.title")}
            </LinkButton>
          )}
          {editable && (
            <Button icon="edit" onClick={() => editing.run(edit)}>
              {t("links.edit")}
            </Button>
          )}
        </div>
        {editable && <p class="soft">{t("links.replaces")}</p>}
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

import { api, atTable, call, loadOffer, Problem, type Schemas, tryHard } from "../../api/client";
import { coverOf, covers } from "../games";
import { language, t } from "../i18n";
import { heldSeats, knownTable, knownTables } from "../memory";
import { playerName } from "../settings";
import { claimSeat, device, enterTable, finishClaims } from "../start";
import { stored } from "../storage";
import { Failure, PendingPage } from "../ui/Failure";
import { Segments, TextField } from "../ui/fields";
import { useAction, useLoaded, useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";

type Wish = Pick<Schemas["Search"], "game" | "pace">;

const mostTries = 8;
/** The server takes no more. */
const mostOwn = 100;

const lastWish = stored<Partial<Wish>>("find", {});

/** Takes any free seat, and reports whether one is held now. Others may be reaching for the same ones. */
async function sitAnywhere(id: string): Promise<boolean> {
  await finishClaims(id);
  if (heldSeats(id).length > 0) return true;
  const { table } = await call(api.GET("/api/tables/{id}", atTable(id, undefined, { rich: true })));
  for (const { seat, kind } of table?.seats ?? []) {
    if (kind !== "open") continue;
    try {
      await claimSeat(id, "", seat, playerName.peek());
      return true;
    } catch (error) {
      if (!(error instanceof Problem && [403, 409].includes(error.status))) throw error;
    }
  }
  return false;
}

async function findGame(wish: Wish): Promise<string> {
  const own = Object.keys(knownTables.peek())
    .filter((id) => Object.keys(knownTable(id).seats).length > 0)
    .sort((a, b) => knownTable(b).at - knownTable(a).at)
    .slice(0, mostOwn);
  for (let tries = 1; ; tries++) {
    const body = { ...wish, edition: coverOf(wish.game)?.edition, device: device(), own };
    const { id } = await tryHard((signal) => call(api.POST("/api/lobby/find", { body, signal })));
    if ((await sitAnywhere(id)) || tries === mostTries) return id;
  }
}

/** Asks for a game and a pace, and joins a table or opens one. */
export default function FindPage() {
  const loaded = useLoaded(loadOffer, []);
  const { busy, error, run } = useAction();
  useTitle(t("lobby.find"));
  if (!loaded.value) return <PendingPage of={loaded} />;
  const game = (covers.find(({ name }) => name === lastWish.value.game) ?? covers[0])?.name ?? "";
  const pace: Wish["pace"] = lastWish.value.pace === "slow" ? "slow" : "live";
  function submit(event: Event) {
    event.preventDefault();
    void run(() => enterTable("find", () => findGame({ game, pace })));
  }
  return (
    <Page size="narrow">
      <form class="stack" onSubmit={submit}>
        <h1>{t("lobby.find")}</h1>
        <p class="soft">{t("find.intro")}</p>
        <Segments
          label={t("find.game")}
          value={game}
          choices={covers.map(({ name, title }) => [name, title[language.value]])}
          onChange={(game) => (lastWish.value = { game, pace })}
        />
        <Segments
          label={t("pace.title")}
          value={pace}
          choices={(["live", "slow"] as const).map((pace) => [pace, t(`pace.${pace}_long`)])}
          onChange={(pace) => (lastWish.value = { game, pace })}
        />
        <TextField
          label={t("new.name")}
          maxLength={loaded.value.max_name}
          value={playerName.value}
          onChange={(name) => (playerName.value = name)}
        />
        <Failure error={error} />
        <button type="submit" class="button primary" aria-disabled={busy}>
          {t("find.go")}
        </button>
      </form>
    </Page>
  );
}

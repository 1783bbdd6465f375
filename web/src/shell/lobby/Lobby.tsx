import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api, call, type Schemas } from "../../api/client";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { heldSeats, knownTable } from "../memory";
import { EditionName } from "../table/EditionName";
import { timeSpan } from "../time";
import { Button, LinkButton } from "../ui/Button";

const refreshEvery = 3000;
const shownAtFirst = 3;

export const lobbyIsOff = signal(false);

function useListings() {
  const [listings, setListings] = useState<Schemas["Listings"]>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const leaving = new AbortController();
    async function refresh() {
      // While the server does not answer, the last list stands.
      const fresh = document.hidden
        ? undefined
        : await call(api.GET("/api/lobby", { signal: leaving.signal })).catch(() => undefined);
      if (fresh) setListings(fresh);
      if (fresh) lobbyIsOff.value = Boolean(fresh.off);
      if (!fresh?.off && !leaving.signal.aborted) timer = setTimeout(refresh, refreshEvery);
    }
    void refresh();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, []);
  return listings;
}

function Row({ table }: { table: Schemas["Listing"] }) {
  const cover = coverOf(table.game);
  const { turn_limit, time_limit } = table;
  const facts = [
    table.maker,
    t("lobby.seats", { open: table.open, seats: table.seats }),
    turn_limit && t("lobby.turn_limit", { time: timeSpan(turn_limit) }),
    time_limit && t("lobby.time_limit", { time: timeSpan(time_limit) }),
    table.position && t("lobby.position"),
  ];
  return (
    <li class="your-game">
      <a href={`/t/${table.id}`}>
        <span class="poster" aria-hidden="true">
          {cover && <cover.Poster />}
        </span>
        <span class="your-game-text">
          <strong>{cover?.title[language.value] ?? table.game}</strong>
          <EditionName table={table} />
          <small>
            <span class="badge">{t(`pace.${table.pace}`)}</span> {facts.filter(Boolean).join(" · ")}
          </small>
        </span>
      </a>
    </li>
  );
}

/** The tables that anyone may join, as they come and go. */
export function Lobby() {
  const listings = useListings();
  const [all, setAll] = useState(false);
  if (!listings || listings.off) return null;
  const open = listings.tables.filter(({ id }) => heldSeats(id).length === 0 && !knownTable(id).removed);
  const shown = all ? open : open.slice(0, shownAtFirst);
  return (
    <section class="stack lobby" aria-labelledby="lobby">
      <div class="row">
        <h2 id="lobby">{t("lobby.title")}</h2>
        <LinkButton href="/find" icon="people">
          {t("lobby.find")}
        </LinkButton>
      </div>
      {open.length === 0 ? (
        <p class="soft">{t("lobby.empty")}</p>
      ) : (
        <ul class="plain-list your-games">
          {shown.map((table) => (
            <Row key={table.id} table={table} />
          ))}
        </ul>
      )}
      {shown.length < open.length && (
        <Button look="quiet" onClick={() => setAll(true)}>
          {t("home.show_all", { number: open.length })}
        </Button>
      )}
    </section>
  );
}

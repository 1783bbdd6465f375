import { useEffect, useState } from "preact/hooks";
import { api, call, Problem, type Schemas } from "../../api/client";
import { onDevice } from "../../api/transport";
import { coverOf } from "../games";
import { language, listOf, t } from "../i18n";
import { scenarioAt } from "../ladder/progress";
import { forgetTable, heldSeats, knownTable, knownTables, removeTable } from "../memory";
import { loadReasons } from "../reasons/load";
import { hrefOf } from "../router";
import { EditionName } from "../table/EditionName";
import { Button } from "../ui/Button";
import { Failure } from "../ui/Failure";
import { confirm } from "../ui/feedback";
import { useTitle } from "../ui/hooks";
import { byUrgency, type Standing, standingOf } from "./standing";

const mostAsked = 100;
const shownAtFirst = 4;
const refreshEvery = 20_000;
const calling: Standing[] = ["your_turn", "asked", "rematch", "stand_in"];

function ago(time: string): string {
  const minutes = Math.max(1, Math.round((Date.now() - Date.parse(time)) / 60_000));
  const format = new Intl.RelativeTimeFormat(language.value, { style: "short" });
  if (minutes < 60) return format.format(-minutes, "minute");
  if (minutes < 1440) return format.format(-Math.round(minutes / 60), "hour");
  return format.format(-Math.round(minutes / 1440), "day");
}

function useSummaries(ids: string[]) {
  const [answer, setAnswer] = useState<{ tables?: Schemas["Summary"][]; error?: unknown }>({});
  useEffect(() => {
    if (ids.length === 0) return;
    const refresh = () =>
      call(api.POST("/api/summaries", { body: { tables: ids } })).then(setAnswer, async (error) => {
        if (error instanceof Problem) await loadReasons().catch(() => {});
        setAnswer((last) => ({ ...last, error }));
      });
    void refresh();
    const timer = setInterval(refresh, refreshEvery);
    addEventListener("focus", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("focus", refresh);
    };
  }, [ids.join()]);
  return answer;
}

function Row({ table, standing }: { table: Schemas["Summary"]; standing: Standing }) {
  const cover = coverOf(table.game);
  const title = cover?.title[language.value] ?? table.game;
  const [own, ...shared] = heldSeats(table.id);
  const others = table.seats.filter(({ seat }) => shared.length > 0 || seat !== own?.seat);
  const names = [...new Set(others.map(({ kind, name }) => (kind === "bot" ? t("seat.bot") : name)))].filter(Boolean);
  async function forget() {
    if (await confirm(t(table.over ? "home.forget_over" : "home.forget_running"), t("home.forget"))) {
      if (onDevice) await (await import("../../api/engine")).askStore({ kind: "delete", table: table.id });
      (onDevice ? forgetTable : removeTable)(table.id);
    }
  }
  return (
    <li class="your-game">
      <a href={hrefOf(`/t/${table.id}`)}>
        <span class="poster" aria-hidden="true">
          {cover && <cover.Poster />}
        </span>
        <span class="your-game-text">
          <strong>{title}</strong>
          <EditionName table={table} />
          <small>
            <span class={calling.includes(standing) ? "badge strong" : "badge"}>{t(`standing.${standing}`)}</span>{" "}
            {(table.chat ?? 0) > (knownTable(table.id).chat ?? 0) && (
              <span class="badge strong">{t("home.new_chat")}</span>
            )}{" "}
            {[ago(table.updated), listOf(names)].filter(Boolean).join(" · ")}
          </small>
        </span>
      </a>
      <Button icon="close" look="quiet" label={t("home.forget_named", { title })} onClick={forget} />
    </li>
  );
}

/** The tables that this browser sits at. Scenarios are left to the ladder. */
export function YourGames() {
  const [all, setAll] = useState(false);
  const ids = Object.keys(knownTables.value)
    .filter((id) => !scenarioAt(id) && (knownTable(id).invite || Object.keys(knownTable(id).seats).length > 0))
    .sort((a, b) => knownTable(b).at - knownTable(a).at)
    .slice(0, mostAsked);
  const { tables, error } = useSummaries(ids);
  const rows = (tables ?? [])
    .filter((table) => ids.includes(table.id))
    .map((table) => ({
      table,
      standing: standingOf(
        table,
        heldSeats(table.id).map(({ seat }) => seat),
        Object.hasOwn(knownTables.value, table.rematch ?? ""),
      ),
    }))
    .sort(byUrgency);
  const yourTurns = rows.filter((row) => row.standing === "your_turn").length;
  useTitle(yourTurns > 0 ? `(${yourTurns}) ${t("standing.your_turn")}` : "");
  // An engine takes a moment to start, in which the games must not seem lost.
  const awaited = onDevice && ids.length > 0 && !tables && !error;
  if (rows.length === 0 && !awaited) return <Failure error={error} />;
  const shown = all ? rows : rows.slice(0, Math.max(shownAtFirst, yourTurns));
  return (
    <section class="stack" aria-labelledby="your-games">
      <h2 id="your-games">{t("home.your_games")}</h2>
      <Failure error={error} />
      {awaited && <p class="soft">{t("ui.loading")}</p>}
      <ul class="plain-list your-games">
        {shown.map((row) => (
          <Row key={row.table.id} {...row} />
        ))}
      </ul>
      {shown.length < rows.length && (
        <Button look="quiet" onClick={() => setAll(true)}>
          {t("home.show_all", { number: rows.length })}
        </Button>
      )}
    </section>
  );
}

import "../styles/board.css";
import "../styles/stage.css";
import "../styles/wide.css";
import "../styles/motion.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../shell/i18n";
import { Dialog } from "../../../shell/ui/Dialog";
import { Card, CardBack } from "../art/Card";
import { Spinner } from "../art/chance";
import { Backdrop, WorldSign } from "../art/scenery";
import { findCard } from "../edition";
import { playerAt, type State, type Table } from "../shapes";
import { useBeats } from "./beats";
import { useChoice } from "./choice";
import { Dossier } from "./Dossier";
import { useGuidedFocus } from "./focus";
import { Hand } from "./Hand";
import { Homeland } from "./Homeland";
import { News } from "./News";
import { hasOrders, Orders } from "./Orders";
import { Planner } from "./Planner";
import { Results } from "./Results";
import { Rivals } from "./Rivals";
import { useSalvo } from "./salvo";

function Piles({ table, state }: { table: Table; state: State }) {
  return (
    <div class="nw-piles">
      <div class="nw-pile">
        <div class="nw-slot">{state.deck > 0 && <CardBack />}</div>
        {t("board.deck", { count: state.deck })}
      </div>
      <div class="nw-pile">
        <div class="nw-slot">{state.last_discard && <Card deck={table.edition} id={state.last_discard} />}</div>
        {t("board.discards", { count: state.discards })}
      </div>
    </div>
  );
}

export function Board(table: Table) {
  const { view, edition, layout, seat, pointed } = table;
  const { live, news } = useBeats(table);
  // The damage is not shown before the dice have settled.
  const state = (live?.kind === "throw" && table.before) || view.state;
  const choice = useChoice(table);
  const salvo = useSalvo(table, choice);
  const board = useGuidedFocus(choice, view.moves);
  const [sheet, openSheet] = useState<string | null>(null);
  // A lesson's panel leaves a phone less than the whole board.
  const marked = [...pointed, ...table.hint].join();
  useEffect(() => {
    if (marked) board.current?.querySelector("[data-pointed], .nw-hint")?.scrollIntoView({ block: "nearest" });
  }, [marked]);

  const me = playerAt(state, seat);
  const planning = state.step === "retaliate" && choice.offered.length > 0 && !salvo.running;
  const resultsTitle = t(edition.chance === "spinner" ? "board.spinner" : "board.dice_table");
  const rolled = news?.kind === "roll" && !state.in_play && !choice.card ? news.data : undefined;
  const warhead = [choice.card, state.in_play, rolled?.warhead].find(
    (id) => id && findCard(edition, id)?.kind === "warhead",
  );
  const results = <Results edition={edition} layout={layout} warhead={warhead} landed={rolled?.result} />;
  return (
    <div class="nw-board" ref={board} data-step={state.step}>
      <Rivals table={table} state={state} choice={choice} live={live} inspect={openSheet} />
      <section class="nw-stage" data-war={state.war || undefined} aria-label={t("board.world")}>
        <Backdrop war={state.war} />
        <div class="nw-status">
          <h2 class="nw-world" data-pointed={pointed.includes("status") || undefined}>
            <WorldSign war={state.war} />
            {t(state.war ? "board.war" : "board.peace")}
          </h2>
          <span class="nw-deck-count">{t("board.deck", { count: state.deck })}</span>
          <button type="button" class="nw-open-results" onClick={() => openSheet("results")}>
            <span>{resultsTitle}</span>
          </button>
        </div>
        {planning ? (
          <Planner table={table} salvo={salvo} />
        ) : hasOrders(choice) && !salvo.running ? (
          <Orders table={table} choice={choice} />
        ) : (
          <News table={table} news={news} animated={news !== undefined && news === live} />
        )}
      </section>
      <div class="nw-aside">
        <h2>{resultsTitle}</h2>
        {edition.chance === "spinner" ? <Spinner results={layout.results} landed={state.last_roll?.result} /> : results}
        <Piles table={table} state={state} />
      </div>
      {me && seat && (
        <>
          <Homeland table={table} state={state} seat={seat} me={me} live={live} salvo={salvo} inspect={openSheet} />
          <Hand table={table} hand={me.hand ?? []} choice={choice} live={live} />
        </>
      )}
      {sheet && (
        <Dialog title={sheet === "results" ? resultsTitle : table.seatName(sheet)} onClose={() => openSheet(null)}>
          {sheet === "results" ? (
            <div class="nw-sheet">
              {edition.chance === "spinner" && <Spinner results={layout.results} landed={state.last_roll?.result} />}
              {results}
            </div>
          ) : (
            <Dossier table={table} seat={sheet} />
          )}
        </Dialog>
      )}
    </div>
  );
}

import "../styles/board.css";
import "../styles/stage.css";
import "../styles/wide.css";
import "../styles/motion.css";
import "../styles/party.css";
import { useEffect, useState } from "preact/hooks";
import type { State } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import { Dialog } from "../../../shell/ui/Dialog";
import { Card, CardBack } from "../art/Card";
import { Spinner } from "../art/chance";
import { Backdrop, WorldSign } from "../art/scenery";
import { findCard } from "../edition";
import { playerAt, type Table } from "../shapes";
import { nameOf } from "../words";
import { useBeats } from "./beats";
import { CardSheet } from "./CardSheet";
import { Dossier } from "./Dossier";
import { Flight } from "./Flight";
import { useGuidedFocus } from "./focus";
import { Hand } from "./Hand";
import { Homeland } from "./Homeland";
import { readMove } from "./moves";
import { News } from "./News";
import { Orders } from "./Orders";
import { Planner } from "./Planner";
import { Results } from "./Results";
import { Rivals } from "./Rivals";
import { Throw } from "./Throw";
import { useDecision } from "./useDecision";

function Piles({ table, state }: { table: Table; state: State }) {
  return (
    <div class="nw-piles">
      <div class="nw-pile">
        <div class="nw-slot">{state.deck > 0 && <CardBack />}</div>
        {t("board.deck", { count: state.deck })}
      </div>
      <div class="nw-pile">
        <div class="nw-slot">{state.last_discard && <Card deck={table.edition} id={state.last_discard} theirs />}</div>
        {t("board.discards", { count: state.discards })}
      </div>
    </div>
  );
}

/** What is being looked at, over the board. */
type Sheet = { kind: "results" } | { kind: "country" | "card"; id: string };

/** Each seat has a board of its own, so that nothing that one has open or chosen stays for the next. */
export const Board = (table: Table) => (
  <SeatBoard key={table.place ?? table.seat} {...table} pointed={pointedAt(table)} />
);

/** A move that is only being shown has no button to mark, so its cards and its country are pointed at. */
function pointedAt({ interactive, pointed, hint }: Table): readonly string[] {
  if (interactive) return pointed;
  const parts = hint.map(readMove).flatMap(({ card, carrier, warhead, target }) => [card, carrier, warhead, target]);
  return [...pointed, ...parts.flatMap((part) => part ?? [])];
}

function SeatBoard(table: Table) {
  const { view, edition, layout, seat, pointed } = table;
  const { live, news } = useBeats(table);
  // The damage is not shown before the dice have settled.
  const state = (live?.kind === "throw" && table.before) || view.state;
  const decision = useDecision(table);
  const { choice, offered } = decision;
  const board = useGuidedFocus(decision, view.moves);
  const [sheet, openSheet] = useState<Sheet | null>(null);
  const closeSheet = () => openSheet(null);
  const inspect = (id: string) => openSheet({ kind: "country", id });
  // A lesson's panel leaves a phone less than the whole board.
  const marked = [...pointed, ...table.hint].join();
  useEffect(() => {
    if (marked) board.current?.querySelector("[data-pointed], .nw-hint")?.scrollIntoView({ block: "nearest" });
  }, [marked]);

  const me = playerAt(state, seat);
  // Until a card is picked to be laid, the news stays up.
  const ordering = choice.card !== undefined || offered.some(({ verb }) => verb !== "place");
  const flight = state.step === "defend" ? table.flight : undefined;
  // A sheet must not hide the few seconds in which a target may answer.
  const incoming = Boolean(flight) && table.interactive;
  useEffect(() => {
    if (incoming) closeSheet();
  }, [incoming]);
  const lookedAt = sheet?.kind === "card" ? findCard(edition, sheet.id) : undefined;
  const resultsTitle = t(edition.chance === "spinner" ? "board.spinner" : "board.dice_table");
  const rolled = news?.kind === "roll" && !state.in_play && !ordering ? news.data : undefined;
  const warhead = [choice.card, state.in_play, rolled?.warhead].find(
    (id) => id && findCard(edition, id)?.kind === "warhead",
  );
  const results = <Results edition={edition} layout={layout} warhead={warhead} landed={rolled?.result} />;
  return (
    <div class="nw-board" ref={board} data-step={state.step}>
      <Rivals table={table} state={state} decision={decision} live={live} inspect={inspect} />
      <section class="nw-stage" data-war={state.war || undefined} aria-label={t("board.world")}>
        <Backdrop war={state.war} />
        <div class="nw-status">
          <h2 class="nw-world" data-pointed={pointed.includes("status") || undefined}>
            <WorldSign war={state.war} />
            {t(state.war ? "board.war" : "board.peace")}
          </h2>
          <span class="nw-deck-count">{t("board.deck", { count: state.deck })}</span>
          <button type="button" class="nw-open-results" onClick={() => openSheet({ kind: "results" })}>
            <span>{resultsTitle}</span>
          </button>
        </div>
        {choice.salvo ? (
          <Planner table={table} decision={decision} salvo={choice.salvo} />
        ) : ordering && flight && !flight.stopped ? (
          <Flight key={view.moves} table={table} decision={decision} time={flight} />
        ) : table.pause?.thrower ? (
          <Throw table={table} thrower={table.pause.thrower} />
        ) : ordering ? (
          <Orders table={table} decision={decision} />
        ) : (
          <News table={table} news={news} animated={news !== undefined && news === live} flight={flight} />
        )}
      </section>
      <div class="nw-aside">
        <h2>{resultsTitle}</h2>
        {edition.chance === "spinner" ? <Spinner results={layout.results} landed={state.last_roll?.result} /> : results}
        <Piles table={table} state={state} />
      </div>
      {me && seat && (
        <>
          <Homeland table={table} state={state} seat={seat} me={me} live={live} decision={decision} inspect={inspect} />
          <Hand
            table={table}
            hand={me.hand ?? []}
            decision={decision}
            live={live}
            look={(id) => openSheet({ kind: "card", id })}
          />
        </>
      )}
      {sheet?.kind === "results" && (
        <Dialog title={resultsTitle} onClose={closeSheet}>
          <div class="nw-sheet">
            {edition.chance === "spinner" && <Spinner results={layout.results} landed={state.last_roll?.result} />}
            {results}
          </div>
        </Dialog>
      )}
      {sheet?.kind === "country" && (
        <Dialog title={table.seatName(sheet.id)} onClose={closeSheet}>
          <Dossier table={table} seat={sheet.id} close={closeSheet} />
        </Dialog>
      )}
      {lookedAt && (
        <Dialog title={nameOf(lookedAt)} onClose={closeSheet}>
          <CardSheet table={table} card={lookedAt} close={closeSheet} />
        </Dialog>
      )}
    </div>
  );
}

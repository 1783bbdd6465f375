import type { ComponentChildren } from "preact";
import type { RollData } from "../../../api/games/nuclear-war";
import type { Flight as FlightTime } from "../../../shell/game";
import { t } from "../../../shell/i18n";
import { Card } from "../art/Card";
import { Die, Spinner } from "../art/chance";
import { Emblem } from "../art/Emblem";
import { type Fate, Flight, Skull, WorldSign } from "../art/scenery";
import { findCard } from "../edition";
import { eventText } from "../log";
import type { Table } from "../shapes";
import { captionOf, effectOf, paragraph, signed } from "../words";
import type { Beat } from "./beats";
import { Countdown } from "./Countdown";

export interface Report {
  picture?: ComponentChildren;
  headline: string;
  lines: string[];
  /** Printed as a newspaper's front page. */
  extra?: boolean;
}

function Strike(props: {
  table: Table;
  from?: string;
  to?: string;
  carrier?: string;
  fate: Fate;
  children?: ComponentChildren;
}) {
  const carrier = findCard(props.table.edition, props.carrier ?? "");
  return (
    <div class="nw-strike">
      <Flight bomber={carrier?.kind === "carrier" && Boolean(carrier.bomber)} fate={props.fate} />
      <Emblem seat={props.from ?? ""} />
      <Emblem seat={props.to ?? ""} />
      {props.children}
    </div>
  );
}

function Throw({ table, roll: { dice, result }, rolling }: { table: Table; roll: RollData; rolling?: boolean }) {
  return (
    <div class="nw-throw" data-rolling={rolling}>
      {dice ? (
        <>
          <Die face={dice[0]} />
          <Die face={dice[1]} />
        </>
      ) : (
        <Spinner results={table.layout.results} landed={result} />
      )}
    </div>
  );
}

const Medal = ({ children }: { children: ComponentChildren }) => <div class="nw-medal">{children}</div>;

export function reportOf(table: Table, news: Beat): Report {
  const seat = "seat" in news.data ? news.data.seat : "";
  const lines = news.events.map((event) => eventText(event, table, news.together));
  const card = "card" in news.data ? findCard(table.edition, news.data.card ?? "") : undefined;
  const theirs = seat !== table.seat;
  const shown = card && (
    <div class="nw-shown">
      <Card deck={table.edition} id={card.id} theirs={theirs} />
    </div>
  );
  const headline = t(`news.${news.kind}`);
  switch (news.kind) {
    case "secret":
    case "secret_void": {
      const byline = t(news.kind === "secret" ? "news.secret" : "news.secret_void", { seat: table.seatName(seat) });
      const effects =
        lines.length > 1 || news.kind === "secret_void" || !card
          ? lines.slice(1)
          : [effectOf(card, table.edition, theirs)];
      return { picture: shown, headline: card ? captionOf(card) : "", lines: [byline, ...effects], extra: true };
    }
    case "turn_up":
    case "propaganda":
      return { picture: shown, headline: table.seatName(seat), lines };
    case "attack":
      return {
        picture: <Strike table={table} from={seat} to={news.data.other} carrier={news.data.carrier} fate="flying" />,
        headline,
        lines,
      };
    case "intercept":
      return {
        picture: <Strike table={table} from={news.data.other} to={seat} carrier={news.data.carrier} fate="stopped" />,
        headline,
        lines,
      };
    case "throw":
      return { picture: <Throw table={table} roll={news.data} rolling />, headline, lines: [] };
    case "roll":
      return {
        picture: (
          <Strike
            table={table}
            from={seat}
            to={news.data.other}
            carrier={news.data.carrier}
            fate={news.data.amount ? "hit" : "dud"}
          >
            {news.data.dice && <Throw table={table} roll={news.data} />}
          </Strike>
        ),
        headline: news.data.amount ? t("news.roll", { people: signed(-news.data.amount) }) : t("news.harmless"),
        lines,
      };
    case "doomsday":
      return { picture: shown, headline, lines, extra: true };
    case "death":
      return {
        picture: (
          <Medal>
            <Skull />
          </Medal>
        ),
        headline: t("news.death", { seat: table.seatName(seat) }),
        lines,
        extra: true,
      };
    case "peace":
      return {
        picture: (
          <Medal>
            <WorldSign war={false} />
          </Medal>
        ),
        headline,
        lines,
        extra: true,
      };
    default:
      return {
        picture: seat && (
          <Medal>
            <Emblem seat={seat} />
          </Medal>
        ),
        headline: seat ? table.seatName(seat) : t("news.reshuffle"),
        lines,
      };
  }
}

export function finalReport(table: Table): Report {
  // The table's limit on moves can end a game that its rules have not.
  if (table.view.state.phase !== "over") {
    return { headline: t("news.stopped"), lines: [t("news.stopped.more")], extra: true };
  }
  const [winner] = table.view.winners;
  return {
    picture: <Medal>{winner ? <Emblem seat={winner} /> : <Skull />}</Medal>,
    headline: winner ? t("news.win", { seat: table.seatName(winner) }) : t("news.no_winner"),
    lines: [t(winner ? "news.win.more" : "news.no_winner.more")],
    extra: true,
  };
}

interface Props {
  table: Table;
  news?: Beat;
  animated: boolean;
  /** Set while a party's target is being asked. */
  flight?: FlightTime;
}

/** The latest thing to have happened, as a picture and a bulletin. */
export function News({ table, news, animated, flight }: Props) {
  const calm = {
    picture: (
      <Medal>
        <WorldSign war={table.view.state.war} />
      </Medal>
    ),
    headline: t(table.view.state.war ? "news.calm.war" : "news.calm"),
    lines: [t("news.calm.more")],
  };
  const report: Report = table.view.over && !animated ? finalReport(table) : news ? reportOf(table, news) : calm;
  const edited = news && !table.view.over ? table.talk?.headline(Number.parseInt(news.key, 10), news.kind) : undefined;
  const target = table.view.state.attack?.target;
  return (
    <div key={news?.key} class="nw-scene" data-animated={animated || undefined}>
      {!table.bigScreen && report.picture}
      <div class="nw-slip" data-extra={report.extra || undefined}>
        {(table.bigScreen || report.extra) && (
          <span class="nw-masthead">{t(table.bigScreen ? "news.big_screen" : "news.extra")}</span>
        )}
        <p class="nw-headline">{edited?.text ?? report.headline}</p>
        {edited && <small>{edited.credit}</small>}
        {report.lines.length > 0 && <p>{paragraph(report.lines)}</p>}
        {flight?.stopped && target && <p>{t("flight.stopped", { seat: table.seatName(target) })}</p>}
        {flight?.until && <Countdown until={flight.until} length={flight.length} />}
      </div>
    </div>
  );
}

// The top of the screen: the latest news, the wait for an interception, and the dice.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RollData } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import { widthOf } from "../../../shell/screen/cast";
import { reducedMotion } from "../../../shell/settings";
import { Card } from "../art/Card";
import { Die, Spinner } from "../art/chance";
import { Countdown } from "../board/Countdown";
import { finalReport, type Report, reportOf } from "../board/News";
import { cardName, paragraph } from "../words";
import type { Scene, Staged } from "./scene";
import { isAbout } from "./Talk";

/** Until `roll` is given, the faces and the needle have nothing to do with it. */
function Chance({ table, roll, moving }: { table: Staged; roll?: RollData; moving?: boolean }) {
  const [turns, setTurns] = useState(0);
  const tumbling = moving && !reducedMotion.value;
  useEffect(() => {
    const timer = tumbling ? setInterval(() => setTurns((count) => count + 1), 110) : undefined;
    return () => clearInterval(timer);
  }, [tumbling]);
  const [first, second] = roll?.dice ?? [1 + ((turns * 5) % 6), 1 + ((turns * turns + turns * 3) % 6)];
  return (
    <div class="nwtv-chance" data-motion={roll ? "landed" : moving ? "moving" : "held"}>
      {table.edition.chance === "spinner" ? (
        <Spinner results={table.layout.results} landed={roll?.result} />
      ) : (
        <>
          <Die face={first} />
          <Die face={second} />
        </>
      )}
    </div>
  );
}

const shown = (table: Staged, id: string) => (
  <div class="nw-shown">
    <Card deck={table.edition} id={id} />
  </div>
);

/** The board's report, except that a strike is drawn between the countries themselves. */
function bulletinOf(table: Staged, { live, news, state, war }: Scene): Report & { key: string } {
  const { attack } = state;
  const thrower = table.pause?.thrower;
  if (thrower) {
    const how = table.edition.chance === "spinner" ? "spin" : "dice";
    const headline = t(`throw.${how}.by`, { seat: table.seatName(thrower) });
    return { key: "chance", picture: <Chance table={table} />, headline, lines: [] };
  }
  if (!news) return { key: "calm", headline: t(war ? "news.calm.war" : "news.calm"), lines: [t("news.calm.more")] };
  const report = { key: news.key, ...reportOf(table, news) };
  const chosen = table.tableTalk?.headlines.value.findLast((headline) => isAbout(headline, news));
  if (chosen) {
    report.headline = table.withShortNames(chosen.text);
    report.lines = [t("talk.editor", { name: table.seatName(chosen.seat) })];
  }
  switch (news.kind) {
    case "attack": {
      const picture = shown(table, news.data.warhead);
      if (live || !attack || state.step !== "defend") return { ...report, picture };
      const seat = table.seatName(attack.target);
      const incoming = t("orders.incoming", { carrier: cardName(table.edition, attack.carrier) });
      const lines = table.flight?.stopped ? [t("flight.stopped", { seat })] : [incoming];
      return { ...report, picture, headline: t("tv.can_stop", { seat }), lines };
    }
    case "intercept":
      return { ...report, picture: shown(table, news.data.card) };
    case "throw":
      return { ...report, key: "chance", picture: <Chance table={table} moving /> };
    case "roll":
      return { ...report, picture: <Chance table={table} roll={news.data} /> };
    default:
      return report;
  }
}

function Paper({ report, children }: { report: Report; children?: ComponentChildren }) {
  return (
    <div class="tv-paper nwtv-paper" data-extra={report.extra || undefined}>
      {report.extra && <span class="nwtv-masthead">{t("news.extra")}</span>}
      <h2 data-long={widthOf(report.headline) > 50 || undefined}>{report.headline}</h2>
      {report.lines.length > 0 && <p>{paragraph(report.lines)}</p>}
      {children}
    </div>
  );
}

export function Bulletin({ table, scene }: { table: Staged; scene: Scene }) {
  const report = bulletinOf(table, scene);
  const flight = scene.state.step === "defend" && !scene.live ? table.flight : undefined;
  return (
    <div key={report.key} class="nwtv-bulletin" data-news={table.pause?.thrower ? "held" : scene.news?.kind}>
      {report.picture}
      <Paper report={report}>{flight?.until && <Countdown until={flight.until} length={flight.length} />}</Paper>
    </div>
  );
}

export function Verdict(table: Staged) {
  const { state, prompt } = table.view;
  const report = finalReport(table);
  // The table, and not the rules, has ended the game, and says why.
  const lines = state.phase !== "over" && prompt ? [table.say(prompt)] : report.lines;
  return (
    <div class="nwtv-bulletin nwtv-verdict">
      {report.picture}
      <Paper report={{ ...report, lines }} />
    </div>
  );
}

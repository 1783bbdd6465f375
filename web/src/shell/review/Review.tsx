import { useLayoutEffect, useState } from "preact/hooks";
import { onDevice } from "../../api/transport";
import { Chances } from "../charts/Chances";
import { goBack } from "../coach/goBack";
import type { Step } from "../game";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { scenarioAt } from "../ladder/progress";
import { SendButton } from "../links/SendLink";
import { address, amendAddress } from "../router";
import { wideScreen } from "../settings";
import { Log } from "../stage/Log";
import { Prompt } from "../stage/Prompt";
import { Stage } from "../stage/Stage";
import { complain, openRule } from "../stage/show";
import { openNewGame } from "../start";
import { DiceFindings } from "../table/DiceCheck";
import type { FetchSteps } from "../table/history";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure, Pending, PendingPage } from "../ui/Failure";
import { Segments, Select } from "../ui/fields";
import { useAction, useLoaded, useTitle } from "../ui/hooks";
import { Settings } from "../ui/Settings";
import { ShareLink } from "../ui/ShareLink";
import { linkedMove, useCursor } from "./cursor";
import { branchAt, downloadRecord, recordMoves } from "./record";
import { fetchAround, type Seen } from "./stretch";
import type { Subject } from "./subject";
import { Transport } from "./Transport";
import "./review.css";

/** In a game of more moves, judging them all would take long, so only so many are. */
const mostJudged = 3000;
const sampleJudged = 500;

function Reviewing({ subject, first }: { subject: Subject; first: Seen }) {
  const { game, seats, seatName, viewers, record, table, dice, end } = subject;
  const [sheet, setSheet] = useState<"menu" | "log" | "chances" | null>(null);
  const [tab, setTab] = useState<"log" | "chances">(subject.chances ? "chances" : "log");
  const saving = useAction();
  const branching = useAction();
  const { show, viewer, lookAs, steps, moment, transport, loading } = useCursor(subject, first);
  const every = end.moves > mostJudged ? Math.ceil(end.moves / sampleJudged) : 1;
  const chances = useLoaded(async () => subject.chances?.(every), [subject]);
  const { at } = transport;
  const query = `?${new URLSearchParams({ move: String(at), as: viewer })}`;
  useLayoutEffect(() => {
    // Browsers limit how often the address may change, and a slider changes it fast.
    const timer = setTimeout(() => amendAddress(query), 150);
    return () => clearTimeout(timer);
  }, [query]);

  const failed = (error: unknown) => complain(show, error);
  const fetchSteps: FetchSteps = async (from, to) => (await subject.history(viewer, from, to)).steps as Step[];
  // A spectator is offered the seat that decides next.
  const seat = show.setting.seat ?? steps.find(({ n, by }) => n > at && by !== "chance")?.by;
  async function branch() {
    // A scenario's players are fixed, so there is nothing to ask, and it stays that scenario.
    if (end.table && seat && scenarioAt(end.table.id)?.seat === seat) await goBack(end.table, at);
    else if (record) openNewGame({ game, record: branchAt(await record(), at), seat });
  }
  const close = () => setSheet(null);

  const viewerChoice = viewers.length > 1 && (
    <Select
      label={t("review.viewer")}
      value={viewer}
      choices={viewers.map((each) => [each, seats.includes(each) ? seatName(each) : t("review.spectator")])}
      onChange={lookAs}
    />
  );
  const toCoach = subject.chances && (
    <LinkButton href={`${subject.coach}?as=${show.setting.seat ?? seats[0]}`} icon="learn">
      {t("chances.coach")}
    </LinkButton>
  );
  const panes = {
    log: <Log show={show} steps={moment.history} fetchSteps={fetchSteps} />,
    chances: chances.value ? (
      <Chances show={show} chances={chances.value} steps={steps} at={at} onPick={transport.onJump}>
        {toCoach}
      </Chances>
    ) : (
      <Pending of={chances} />
    ),
  };
  const titles = { log: t("table.log"), chances: t("chances.tab") };
  const tools = (
    <>
      <LinkButton href={table ?? "/"} icon={table ? "back" : "home"}>
        {t(table ? "review.to_table" : "ui.home")}
      </LinkButton>
      {record && (
        <Button
          icon="branch"
          off={branching.busy || (at === end.moves && end.over) || at >= recordMoves}
          onClick={() => branching.run(() => branch().catch(failed))}
        >
          {t("review.branch")}
        </Button>
      )}
      {!wideScreen.value && (
        <Button icon="log" onClick={() => setSheet("log")}>
          {titles.log}
        </Button>
      )}
      {!wideScreen.value && subject.chances && (
        <Button icon="chart" onClick={() => setSheet("chances")}>
          {titles.chances}
        </Button>
      )}
      {end.over && subject.client.report && (
        <LinkButton href={subject.report} icon="book">
          {t("report.short")}
        </LinkButton>
      )}
      <Button icon="menu" onClick={() => setSheet("menu")}>
        {t("table.menu")}
      </Button>
    </>
  );
  const side = (
    <>
      <div class="side-part stack">
        {viewerChoice}
        {subject.chances && (
          <Segments
            label={t("review.show")}
            value={tab}
            choices={(["chances", "log"] as const).map((name) => [name, titles[name]])}
            onChange={setTab}
          />
        )}
      </div>
      {tab === "log" ? panes.log : <div class="side-part">{panes.chances}</div>}
    </>
  );
  return (
    <>
      <Stage
        show={show}
        moment={moment}
        bar={
          loading.waiting || at === 0 ? (
            <p class="prompt">{t(loading.waiting ? "ui.loading" : "review.beginning")}</p>
          ) : (
            <Prompt show={show} moment={moment} yours={false} />
          )
        }
        banners={
          <>
            {loading.error !== undefined && (
              <div class="banner offline">
                <Failure error={loading.error} />
                <Button onClick={loading.retry}>{t("ui.retry")}</Button>
              </div>
            )}
            {dice && dice !== "unchecked" && !dice.valid && (
              <div class="banner offline" role="alert">
                <p>{t("dice.record_changed")}</p>
                <Button onClick={() => setSheet("menu")}>{t("dice.details")}</Button>
              </div>
            )}
          </>
        }
        foot={<Transport {...transport} />}
        tools={tools}
        side={side}
      />
      {sheet && sheet !== "menu" && (
        <Dialog title={titles[sheet]} onClose={close}>
          {panes[sheet]}
        </Dialog>
      )}
      {sheet === "menu" && (
        <Dialog title={t("review.title")} onClose={close}>
          {viewerChoice}
          {dice && (dice === "unchecked" ? <p class="soft">{t("dice.no_proof")}</p> : <DiceFindings check={dice} />)}
          {table && !onDevice && (
            <div class="field">
              <span>{t("review.link")}</span>
              <ShareLink label={t("review.link")} url={`${location.origin}${table}/review${query}`} />
            </div>
          )}
          <div class="menu-list">
            {toCoach}
            {record && (
              <SendButton
                game={game}
                content={async () => ({ record: await record() })}
                query={query}
                running={!end.over}
              />
            )}
            {record && (
              <Button icon="download" onClick={() => saving.run(async () => downloadRecord(game, await record()))}>
                {t("review.download")}
              </Button>
            )}
            <Button
              icon="book"
              onClick={() => {
                close();
                openRule.value = "";
              }}
            >
              {t("manual.title")}
            </Button>
          </div>
          {end.moves > recordMoves && <p class="soft">{t("review.record_cut", { limit: recordMoves })}</p>}
          <Failure error={saving.error} />
          <Settings />
        </Dialog>
      )}
    </>
  );
}

/** Steps through a game, forward and back. */
export function Review({ subject }: { subject: Subject }) {
  const first = useLoaded(async (): Promise<Seen> => {
    const asked = address.peek().searchParams.get("as");
    const viewer = subject.viewers.find((each) => each === asked) ?? subject.viewers[0] ?? "spectator";
    return fetchAround(subject, viewer, linkedMove(subject));
  }, [subject]);
  useTitle(`${t("review.title")} · ${coverOf(subject.game)?.title[language.value]}`);
  return first.value ? <Reviewing subject={subject} first={first.value} /> : <PendingPage of={first} />;
}

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Schemas } from "../../api/client";
import { Chances } from "../charts/Chances";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { address, amendAddress } from "../router";
import { wideScreen } from "../settings";
import { Log } from "../stage/Log";
import { Prompt } from "../stage/Prompt";
import { Stage } from "../stage/Stage";
import { complain, openRule, type Show } from "../stage/show";
import { openNewGame } from "../start";
import { DiceFindings } from "../table/DiceCheck";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure, Pending, PendingPage } from "../ui/Failure";
import { Segments, Select } from "../ui/fields";
import { useAction, useLoaded, useTitle } from "../ui/hooks";
import { Settings } from "../ui/Settings";
import { ShareLink } from "../ui/ShareLink";
import { useCursor } from "./cursor";
import { branchAt, downloadRecord } from "./record";
import type { Subject } from "./subject";
import { Transport } from "./Transport";
import "./review.css";

interface Seen {
  viewer: string;
  history: Schemas["History"];
}

function Reviewing({ subject, first }: { subject: Subject; first: Seen }) {
  const { game, client, components, seats, seatName, viewers, record, table, dice } = subject;
  const [{ viewer, history }, setSeen] = useState(first);
  const [sheet, setSheet] = useState<"menu" | "log" | "chances" | null>(null);
  const [tab, setTab] = useState<"log" | "chances">(subject.chances ? "chances" : "log");
  const saving = useAction();
  const show = useMemo((): Show => {
    const seat = seats.includes(viewer) ? viewer : null;
    return { game, client, setting: { ...components, seats, seat, seatName } };
  }, [viewer, language.value]);
  const { steps, moment, transport } = useCursor(show, history, subject.end);
  const chances = useLoaded(async () => subject.chances?.(), [subject]);
  const { at } = transport;
  const query = `?${new URLSearchParams({ move: String(at), as: viewer })}`;
  useLayoutEffect(() => {
    // Browsers limit how often the address may change, and a slider changes it fast.
    const timer = setTimeout(() => amendAddress(query), 150);
    return () => clearTimeout(timer);
  }, [query]);

  const failed = (error: unknown) => complain(show, error);
  const lookAs = (next: string) => subject.history(next).then((history) => setSeen({ viewer: next, history }), failed);
  // A spectator is offered the seat that decides next.
  const seat = show.setting.seat ?? steps.slice(at).find(({ by }) => by !== "chance")?.by;
  const branch = () => record?.().then((whole) => openNewGame({ game, record: branchAt(whole, at), seat }), failed);
  const close = () => setSheet(null);

  const viewerChoice = viewers.length > 1 && (
    <Select
      label={t("review.viewer")}
      value={viewer}
      choices={viewers.map((each) => [each, seats.includes(each) ? seatName(each) : t("review.spectator")])}
      onChange={lookAs}
    />
  );
  const panes = {
    log: <Log show={show} steps={moment.history} />,
    chances: chances.value ? (
      <Chances show={show} chances={chances.value} steps={steps} at={at} onPick={transport.onJump} />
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
        <Button icon="branch" off={at === steps.length && subject.end.over} onClick={branch}>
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
          at === 0 ? (
            <p class="prompt">{t("review.beginning")}</p>
          ) : (
            <Prompt show={show} moment={moment} yours={false} />
          )
        }
        banners={
          dice &&
          dice !== "unchecked" &&
          !dice.valid && (
            <div class="banner offline" role="alert">
              <p>{t("dice.record_changed")}</p>
              <Button onClick={() => setSheet("menu")}>{t("dice.details")}</Button>
            </div>
          )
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
          {table && (
            <div class="field">
              <span>{t("review.link")}</span>
              <ShareLink label={t("review.link")} url={`${location.origin}${table}/review${query}`} />
            </div>
          )}
          <div class="menu-list">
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
    return { viewer, history: await subject.history(viewer) };
  }, [subject]);
  useTitle(`${t("review.title")} · ${coverOf(subject.game)?.title[language.value]}`);
  return first.value ? <Reviewing subject={subject} first={first.value} /> : <PendingPage of={first} />;
}

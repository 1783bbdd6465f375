import type { ComponentChildren } from "preact";
import type { Schemas } from "../../../api/client";
import type { Phrase } from "../../game";
import { t } from "../../i18n";
import { heldSeats } from "../../memory";
import { paragraph } from "../../phrases";
import { branchAt } from "../../review/record";
import { latestText, Skip } from "../../stage/Prompt";
import { complain, movesText, say } from "../../stage/show";
import { openNewGame } from "../../start";
import { Button, LinkButton } from "../../ui/Button";
import { useAction } from "../../ui/hooks";
import { goBackWithHint } from "../goBack";
import { turnedText } from "../Lost";
import { Panel } from "../Panel";
import { coachPart } from "../part";
import { percent } from "../plan";
import type { DebriefRunner } from "./runner";

/** The game as a whole: before the mistakes, and after them. */
function Overview({ runner, done }: { runner: DebriefRunner; done: boolean }) {
  const { show, subject, record } = runner;
  const { seat, summary, luck, mistakes, turned } = runner.debrief;
  const { busy, run } = useAction();
  const last = done || mistakes.length === 0;

  async function playOn(at: number) {
    const room = subject.end.table;
    const own = room && heldSeats(room.id).some((held) => held.seat === seat);
    if (own) await goBackWithHint(room, at).catch((error) => complain(show, error));
    else openNewGame({ game: show.game, record: branchAt(record, at), seat });
  }

  const actions = last ? (
    <>
      {turned && (
        <Button look="primary" off={busy} onClick={() => run(() => playOn(turned.at))}>
          {t("lost.go_back")}
        </Button>
      )}
      {show.client.report && subject.end.over && <LinkButton href={subject.report}>{t("report.title")}</LinkButton>}
    </>
  ) : (
    <Button look="primary" onClick={() => runner.open(0)}>
      {t("debrief.begin", { count: mistakes.length })}
    </Button>
  );
  const kind = done ? "done" : "overview";
  const qualified = !done && coachPart(show.game)?.strongPlay;
  return (
    <Panel title={t("debrief.title")} kind={kind} topic={kind} actions={actions}>
      <p class="coach-lead">{done ? t("debrief.done") : summary && say(show, summary)}</p>
      <p>{paragraph(!done && luck.says && say(show, luck.says), last && turned && turnedText(show, turned))}</p>
      {qualified && <p class="coach-note">{t("chances.strong")}</p>}
    </Panel>
  );
}

/** What to say of a mistake now: the lead in bold, and the rest. */
function wordsOf({ show, scene, moment }: DebriefRunner, mistake: Schemas["Mistake"]): [lead: string, rest: string] {
  const { state } = scene.value;
  const said = (phrase?: Phrase) => (phrase ? say(show, phrase) : "");
  const played = percent(mistake.played_chance);
  const whose = coachPart(show.game)?.strongPlay ? ".strong" : "";
  switch (state.name) {
    case "better": {
      const moves = movesText(show, mistake.better);
      return [moves && t("debrief.better", { moves }), said(mistake.why.says)];
    }
    case "sequel":
      return moment.value.step ? ["", latestText(show, moment.value)] : [said(mistake.sequel.says), ""];
    case "trying":
      return [t("debrief.task"), said(scene.value.replay.view.prompt)];
    case "judging":
      return [t("debrief.judging"), ""];
    case "accepted":
    case "refused": {
      const { says, why, chance } = state.grade;
      return [said(says), why ? said(why.says) : t(`debrief.chance${whose}`, { chance: percent(chance), played })];
    }
    default: {
      const moves = movesText(show, mistake.played);
      const cost = t(`debrief.cost${whose}`, { played, better: percent(mistake.better_chance) });
      return [moves && t("debrief.played", { moves }), cost];
    }
  }
}

function actionsOf(runner: DebriefRunner): ComponentChildren {
  const { index, state } = runner.scene.value;
  const button = (label: string, onClick: () => unknown, look = "") => (
    <Button key={label} look={look} off={runner.busy.value} onClick={onClick}>
      {t(label)}
    </Button>
  );
  const show = (name: "played" | "better" | "sequel", look = "") =>
    button(`debrief.show_${name}`, () => runner.look(name), look);
  const again = (look = "") => button("debrief.try", () => runner.look("trying"), look);
  const next = button("debrief.next", () => runner.open(index + 1), "primary");
  switch (state.name) {
    case "played":
      return [show("sequel"), show("better"), again("primary")];
    case "sequel":
      if (runner.moment.value.step) return <Skip playback={runner.playback} />;
      return [show("played"), show("better"), again("primary")];
    case "better":
      return [show("played"), again(), next];
    case "accepted":
      return [show("better"), next];
    case "refused":
      return [show("better"), again("primary")];
    default:
      return null;
  }
}

/** The coach's words for the state that the page is in, and the ways on from it. */
export function DebriefPanel({ runner }: { runner: DebriefRunner }) {
  const { index, state } = runner.scene.value;
  const mistake = runner.mistake.value;
  if (!mistake) return <Overview runner={runner} done={state.name === "done"} />;
  const [lead, rest] = wordsOf(runner, mistake);
  const when = mistake.when && say(runner.show, mistake.when);
  const topic = runner.moment.value.step && state.name === "sequel" ? "" : `${index} ${state.name}`;
  return (
    <Panel title={t("debrief.title")} kind={state.name} topic={topic} actions={actionsOf(runner)}>
      <p class="coach-note">
        {t("debrief.heading", { number: index + 1, total: runner.debrief.mistakes.length, when })}
      </p>
      <p class="coach-lead">{lead}</p>
      <p>{rest}</p>
    </Panel>
  );
}

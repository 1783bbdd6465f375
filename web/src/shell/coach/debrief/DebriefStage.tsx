import { useEffect } from "preact/hooks";
import type { Schemas } from "../../../api/client";
import { t } from "../../i18n";
import { amendAddress } from "../../router";
import { wideScreen } from "../../settings";
import { Log } from "../../stage/Log";
import { Stage } from "../../stage/Stage";
import { Button, LinkButton } from "../../ui/Button";
import { marksOf } from "../plan";
import { DebriefPanel } from "./DebriefPanel";
import type { DebriefRunner } from "./runner";

/** More arrows than this cannot be read on a phone. */
const mostDrawn = 6;

/** Of a long plan, the moves of the units that its reason names. */
function keyMoves({ better, why: { units = [] } }: Schemas["Mistake"]): string[] {
  const named = better.filter((move) => move.split(" ").some((word) => units.includes(word)));
  return better.length > mostDrawn && named.length > 0 ? named : better;
}

/** What the board draws and points at. */
function adviceOf({ scene, mistake: { value: mistake }, moment }: DebriefRunner): {
  hint?: string[];
  pointed?: string[];
} {
  const { state } = scene.value;
  if (!mistake || moment.value.step) return {};
  if (state.name === "played") return { hint: mistake.played };
  if (state.name === "better") return { hint: keyMoves(mistake), pointed: marksOf(mistake.why) };
  if (state.name === "sequel") return { pointed: marksOf(mistake.sequel) };
  return state.name === "refused" ? { pointed: marksOf(state.grade.why) } : {};
}

/** `home` is the address of the game's table or review. */
export function DebriefStage({ runner, home }: { runner: DebriefRunner; home: string }) {
  const { show, debrief, subject } = runner;
  const { index, state } = runner.scene.value;
  const moment = runner.moment.value;
  const busy = runner.busy.value;
  const inMistake = runner.mistake.value !== undefined;
  const trying = state.name === "trying" || state.name === "judging";
  useEffect(() => () => runner.playback.pause(true), [runner]);
  useEffect(() => {
    amendAddress(`?${new URLSearchParams({ as: debrief.seat, ...(inMistake && { decision: String(index + 1) }) })}`);
  }, [index]);

  const panel = <DebriefPanel runner={runner} />;
  const tools = (
    <>
      <LinkButton href={home} icon="back">
        {t(subject.table ? "review.to_table" : "review.title")}
      </LinkButton>
      {trying && (
        <>
          <Button icon="undo" off={busy || runner.actions.length === 0} onClick={() => runner.undo()}>
            {t("table.undo")}
          </Button>
          <Button icon="hint" off={busy} onClick={() => runner.look("better")}>
            {t("debrief.show_better")}
          </Button>
        </>
      )}
      {!trying && debrief.mistakes.length > 0 && (
        <>
          <Button icon="log" off={busy || index < 0} onClick={() => runner.open(-1)}>
            {t("debrief.overview")}
          </Button>
          <Button icon="next" off={busy || state.name === "done"} onClick={() => runner.open(index + 1)}>
            {t("debrief.skip")}
          </Button>
        </>
      )}
    </>
  );
  return (
    <div class="debrief" data-state={state.name}>
      <Stage
        show={show}
        moment={moment}
        boardKey={runner.visits.value}
        controls={{ ...adviceOf(runner), interactive: trying && !moment.step, play: runner.play, why: runner.why }}
        sending={busy}
        bar={wideScreen.value ? <p class="prompt">{t("debrief.title")}</p> : panel}
        tools={tools}
        side={
          <>
            {panel}
            <Log show={show} steps={moment.history} />
          </>
        }
      />
    </div>
  );
}

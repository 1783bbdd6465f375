import { useEffect, useState } from "preact/hooks";
import { onDevice } from "../../api/transport";
import { t } from "../i18n";
import { SendDialog } from "../links/SendLink";
import { wideScreen } from "../settings";
import { Log } from "../stage/Log";
import { latestText, Prompt, Skip } from "../stage/Prompt";
import { Stage } from "../stage/Stage";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type Onward, Panel } from "./Panel";
import type { PuzzleRunner } from "./runner";

const nothing: readonly string[] = [];

export function PuzzleStage({ runner, title, onward }: { runner: PuzzleRunner; title: string; onward: Onward }) {
  const { show } = runner;
  const { grade } = runner.graded.value;
  const moment = runner.moment.value;
  const wide = wideScreen.value;
  const [logOpen, setLogOpen] = useState(false);
  const [sending, setSending] = useState(false);
  useEffect(() => () => runner.playback.pause(true), [runner]);

  const deciding = !grade.solved && !moment.step;
  const answering = runner.remark.value === "answer";
  const happening = moment.step && (
    <>
      <p class="prompt">
        <span class="prompt-text">{latestText(show, moment)}</span>
      </p>
      <Skip playback={runner.playback} />
    </>
  );
  // The verdict waits until the moves before it have been seen.
  const panel = !moment.step && <Panel runner={runner} title={title} onward={onward} />;
  const prompt = <Prompt show={show} moment={moment} yours={deciding} />;
  const log = <Log show={show} steps={moment.history} />;
  const controls = {
    interactive: deciding,
    hint: (answering && grade.answer?.moves) || nothing,
    play: runner.play,
    why: runner.why,
  };
  const tools = (
    <>
      <LinkButton href={`/puzzles/${show.game}`} icon="menu">
        {t("puzzles.all")}
      </LinkButton>
      <Button icon="again" off={grade.accepted === 0} onClick={() => runner.restart()}>
        {t("puzzles.restart")}
      </Button>
      <Button icon="hint" off={!deciding || answering} onClick={() => runner.showAnswer()}>
        {t("puzzles.show_answer")}
      </Button>
      {onDevice && (
        <Button icon="link" onClick={() => setSending(true)}>
          {t("links.send_short")}
        </Button>
      )}
      {!wide && (
        <Button icon="log" onClick={() => setLogOpen(true)}>
          {t("table.log")}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Stage
        key={runner.tries.value}
        show={show}
        moment={moment}
        controls={controls}
        sending={runner.sending.value}
        bar={wide ? happening || prompt : <div class="puzzle-bar">{happening || panel}</div>}
        tools={tools}
        side={
          <>
            <div class="puzzle-side">{panel}</div>
            {log}
          </>
        }
      />
      {sending && (
        <SendDialog game={show.game} content={() => runner.linkContent()} onClose={() => setSending(false)} />
      )}
      {logOpen && (
        <Dialog title={t("table.log")} onClose={() => setLogOpen(false)}>
          {log}
        </Dialog>
      )}
    </>
  );
}

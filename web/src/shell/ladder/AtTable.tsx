// What a table shows when its game is one of the ladder's.
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { EditionName } from "../table/EditionName";
import type { Session } from "../table/session";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Failure, Pending } from "../ui/Failure";
import { useAction, useLoaded } from "../ui/hooks";
import { Briefing } from "./Briefing";
import { begin } from "./begin";
import { type Attempt, fullGame, scenarioAt } from "./progress";
import { noteResult } from "./results";
import { gamesOf, loadLadder, loadWords, textOf } from "./steps";

function BriefingButton({ game, step }: Attempt) {
  const [open, setOpen] = useState(false);
  if (!useLoaded(() => loadWords(game), [game]).value) return null;
  return (
    <>
      <Button icon="flag" onClick={() => setOpen(true)}>
        {t("ladder.briefing")}
      </Button>
      {open && (
        <Dialog title={textOf(game, step, "title")} onClose={() => setOpen(false)}>
          <Briefing game={game} step={step} />
          <p class="soft ladder-note">{t("ladder.our_own")}</p>
        </Dialog>
      )}
    </>
  );
}

function ScenarioName({ game, step }: Attempt) {
  const words = useLoaded(() => loadWords(game), [game]).value;
  return words ? <span class="edition-name">{textOf(game, step, "title")}</span> : null;
}

/** A scenario's title, or else the mark of somebody's own edition. */
export function TableName({ session }: { session: Session }) {
  const attempt = scenarioAt(session.feed.value.id);
  return attempt ? <ScenarioName {...attempt} /> : <EditionName table={session.room.value} />;
}

/** Keeps a scenario's briefing among a table's tools, and notes the result as soon as there is one. */
export function LadderTool({ session }: { session: Session }) {
  const { id, view } = session.feed.value;
  useEffect(() => {
    if (view.over) noteResult(id, view.winners);
  }, [id, view.over]);
  const attempt = scenarioAt(id);
  return attempt && !session.moment.value.view.over ? <BriefingButton {...attempt} /> : null;
}

interface EndProps {
  attempt: Attempt;
  winners: string[];
  look: string;
}

/** Takes the place of the rematch at a scenario's end: the next step after a win, and else another try. */
export function ScenarioEnd({ attempt: { game, step, seat }, winners, look }: EndProps) {
  const loaded = useLoaded(() => loadLadder(game), [game]);
  const { busy, error, run } = useAction();
  const ladder = loaded.value;
  if (!ladder) return <Pending of={loaded} />;
  const following = gamesOf(ladder)[gamesOf(ladder).indexOf(step) + 1] ?? fullGame;
  return (
    <div class="scenario-end">
      {winners.includes(seat) ? (
        <LinkButton look={look} icon="next" href={`/ladder/${game}/${following}`}>
          {t(following === fullGame ? "ladder.to_full_game" : "ladder.next", {
            title: textOf(game, following, "title"),
          })}
        </LinkButton>
      ) : (
        <>
          <p>{textOf(game, step, "idea")}</p>
          <Button look={look} icon="again" off={busy} onClick={() => run(() => begin(ladder, step))}>
            {t("ladder.again")}
          </Button>
        </>
      )}
      <Failure error={error} />
    </div>
  );
}

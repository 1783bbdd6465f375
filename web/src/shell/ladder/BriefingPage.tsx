import { t } from "../i18n";
import { navigate } from "../router";
import { Button, LinkButton } from "../ui/Button";
import { Failure } from "../ui/Failure";
import { useAction, useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";
import { Briefing } from "./Briefing";
import { begin, firstOpponent } from "./begin";
import { hasPassed, latestAttempt, unfinishedTable } from "./results";
import { type Ladder, offerOf, type Scenario } from "./steps";

async function edit(game: string, { record }: Scenario, name: string) {
  const { putDraft } = await import("../../editor/useDraft");
  const { edition, position } = record as { edition: object; position: object };
  putDraft(game, { edition: { ...edition, name }, position });
  navigate(`/editor/${game}?tab=position`);
}

export function BriefingPage({ ladder, step }: { ladder: Ladder; step: string }) {
  const { game } = ladder;
  const scenario = ladder.scenarios.find(({ id }) => id === step);
  const { kind, title } = offerOf(ladder, step);
  const { busy, error, run } = useAction();
  const last = latestAttempt(game, step);
  const opponent = t("seat.bot_level", { level: t(`level.${scenario?.opponent ?? firstOpponent}`) });
  useTitle(title);
  return (
    <Page size="narrow">
      <div class="stack">
        <div>
          <p class="soft">
            {kind} · {opponent} {hasPassed(game, step) && <span class="badge">{t("learn.done")}</span>}
          </p>
          <h1>{title}</h1>
        </div>
        <Briefing game={game} step={step} />
        <div class="briefing-start">
          <Failure error={error} />
          <Button look="primary" icon="play" off={busy} onClick={() => run(() => begin(ladder, step))}>
            {t(unfinishedTable(game, step) ? "home.continue" : "home.start")}
          </Button>
        </div>
        <div class="row">
          <LinkButton href={`/ladder/${game}`} look="quiet" icon="log">
            {t("ladder.all")}
          </LinkButton>
          {last?.over && (
            <LinkButton href={`/t/${last.table}`} look="quiet" icon="chart">
              {t("ladder.last_game")}
            </LinkButton>
          )}
          {scenario ? (
            <Button look="quiet" icon="edit" onClick={() => run(() => edit(game, scenario, title))}>
              {t("ladder.edit")}
            </Button>
          ) : (
            <LinkButton href={`/new/${game}`} look="quiet" icon="settings">
              {t("ladder.own_setup")}
            </LinkButton>
          )}
        </div>
        {scenario && <p class="soft ladder-note">{t("ladder.our_own")}</p>}
      </div>
    </Page>
  );
}

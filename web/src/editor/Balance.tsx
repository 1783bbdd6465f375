import { useLayoutEffect, useState } from "preact/hooks";
import { language, t } from "../shell/i18n";
import { Button } from "../shell/ui/Button";
import { Dialog } from "../shell/ui/Dialog";
import { Failure } from "../shell/ui/Failure";
import { Select } from "../shell/ui/fields";
import { useUnsent } from "../shell/unsent";
import { type Line, type Request, runBalanceTest } from "./balanceTest";
import type { Bench } from "./bench";
import { Rates } from "./Rates";

/** The last test. It is shown again for as long as the edition is the one that it played. */
interface Test {
  edition: string;
  plan: Request;
  line?: Line;
  /** The stream of results ended before its last line. */
  broken?: boolean;
}

const sizes = [100, 400, 2000, 10_000, 1_000_000];

const number = (value: number) => value.toLocaleString(language.value);

function stageOf({ line, broken }: Test, running: boolean): string {
  if (line?.done) return line.ended ?? "finished";
  if (running) return line?.queued ? "queued" : "running";
  return broken ? "broken" : line ? "cancelled" : "idle";
}

/** Has bots play an edition on the server. Closing the dialog stops them, and keeps their results. */
export function Balance({ bench, edition, onClose }: { bench: Bench; edition: object; onClose(): void }) {
  const counts = bench.part.players(edition);
  const [kept, keep] = useUnsent<Test>("editor", `balance/${bench.game}`);
  const played = JSON.stringify(edition);
  // Weak bots can favour another side than good players do, so the first answer comes from the best.
  const test: Test =
    kept?.edition === played ? kept : { edition: played, plan: { bot: "hard", games: 100, players: counts[0] } };
  const { plan, line } = test;
  const [running, setRunning] = useState<AbortController>();
  const [error, setError] = useState<unknown>();
  useLayoutEffect(() => () => running?.abort(), [running]);
  const stage = stageOf(test, Boolean(running));

  async function start() {
    const control = new AbortController();
    let latest: Test = { edition: played, plan };
    keep(latest);
    setRunning(control);
    setError(undefined);
    try {
      const seed = Math.floor(Math.random() * 2 ** 31);
      await runBalanceTest({ ...plan, game: bench.game, edition, seed }, control.signal, (line) => {
        latest = { ...latest, line };
        keep(latest);
      });
      if (!control.signal.aborted && !latest.line?.done) keep({ ...latest, broken: true });
    } catch (failure) {
      if (!control.signal.aborted) setError(failure);
    }
    if (!control.signal.aborted) setRunning(undefined);
  }

  function cancel() {
    running?.abort();
    setRunning(undefined);
  }

  /** Results must not stand under settings that did not give them. */
  function change(changes: Request) {
    cancel();
    keep({ edition: played, plan: { ...plan, ...changes } });
  }

  const progress = { games: number(line?.games ?? 0), total: number(plan.games ?? 0) };
  return (
    <Dialog title={t("editor.balance")} wide keepOpen onClose={onClose}>
      <p class="soft">{t("balance.help")}</p>
      <div class="ed-fields">
        <Select
          label={t("balance.bots")}
          value={plan.bot}
          choices={bench.info.bots.map((level) => [level as Request["bot"], t(`level.${level}`)])}
          onChange={(bot) => change({ bot })}
        />
        <Select
          label={t("balance.games")}
          value={plan.games}
          choices={sizes.map((size) => [size, number(size)])}
          onChange={(games) => change({ games })}
        />
        {counts.length > 1 && (
          <Select
            label={t("new.players")}
            value={plan.players}
            choices={counts.map((count) => [count, String(count)])}
            onChange={(players) => change({ players })}
          />
        )}
      </div>
      <Button look={running ? "" : "primary"} onClick={running ? cancel : start}>
        {t(running ? "ui.cancel" : "balance.start")}
      </Button>
      {stage !== "idle" && (
        <div class="ed-progress" data-stage={stage}>
          <progress aria-label={t("balance.progress")} max={plan.games} value={line?.games ?? 0} />
          <span>{t("balance.played", progress)}</span>
        </div>
      )}
      <p role="status">{stage !== "idle" && t(`balance.${stage}`)}</p>
      <Failure error={error} />
      {line && line.games > 0 && <Rates bench={bench} line={line} weak={plan.bot !== "hard"} />}
    </Dialog>
  );
}

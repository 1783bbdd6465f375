import { useEffect, useRef, useState } from "preact/hooks";
import { api, call, type Schemas } from "../api/client";
import { language, t } from "../shell/i18n";
import { Button } from "../shell/ui/Button";
import { Dialog } from "../shell/ui/Dialog";
import { Failure } from "../shell/ui/Failure";
import { Select } from "../shell/ui/fields";
import type { Bench } from "./bench";

type Line = Schemas["BalanceLine"];
type Request = Schemas["BalanceRequest"];
type Stage = "idle" | "running" | "finished" | "cancelled" | "timed_out" | "failed";

const sizes = [100, 400, 2000, 10_000, 1_000_000];

/** Calls `onLine` as results come, and returns the last line. */
async function stream(body: Request, signal: AbortSignal, onLine: (line: Line) => void): Promise<Line> {
  const bytes = await call(api.POST("/api/editions/balance", { body, signal, parseAs: "stream" }));
  const reader = bytes?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    const newest = lines.at(-1);
    if (!newest) continue;
    const line = JSON.parse(newest) as Line;
    onLine(line);
    if (line.done) return line;
  }
  throw new Error("the results broke off");
}

const number = (value: number) => value.toLocaleString(language.value);
const percent = (share: number) =>
  share.toLocaleString(language.value, { style: "percent", minimumFractionDigits: 1, maximumFractionDigits: 1 });

function Rates({ bench, line, weak }: { bench: Bench; line: Line; weak: boolean }) {
  const won = line.wins.reduce((sum, { rate }) => sum + rate, 0);
  const even = won / line.wins.length;
  const uneven = line.wins.some(({ low, high }) => low > even || high < even);
  return (
    <>
      <table class="ed-rates">
        <thead>
          <tr>
            <th scope="col">{t("balance.seat")}</th>
            <th scope="col">{t("balance.wins")}</th>
            <th scope="col">{t("balance.interval")}</th>
          </tr>
        </thead>
        <tbody>
          {line.wins.map(({ seat, rate, low, high }) => (
            <tr key={seat}>
              <th scope="row">{bench.client.seatLabel(seat)}</th>
              <td>{percent(rate)}</td>
              <td>
                {t("balance.span", { low: percent(low), high: percent(high) })}
                <span class="ed-interval" aria-hidden="true">
                  <span class="ed-span" style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />
                  <span class="ed-even" style={{ left: `${even * 100}%` }} />
                </span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {t(uneven ? "balance.uneven" : "balance.even", { share: percent(even) })}
        {line.no_winner > 0 &&
          t("ui.between_lines") + t("balance.no_winner", { share: percent(line.no_winner / line.games) })}
      </p>
      {uneven && weak && <p class="soft">{t("balance.weak")}</p>}
    </>
  );
}

/** Has bots play an edition on the server. Closing the dialog stops them. */
export function Balance({ bench, edition, onClose }: { bench: Bench; edition: object; onClose(): void }) {
  const counts = bench.part.players(edition);
  // Weak bots can favour another side than good players do, so the first answer comes from the best.
  const [plan, setPlan] = useState<Request>({ bot: "hard", games: 100, players: counts[0] });
  const [stage, setStage] = useState<Stage>("idle");
  const [line, setLine] = useState<Line>();
  const [error, setError] = useState<unknown>();
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function start() {
    const control = new AbortController();
    running.current = control;
    setStage("running");
    setLine(undefined);
    setError(undefined);
    try {
      const seed = Math.floor(Math.random() * 2 ** 31);
      const last = await stream({ ...plan, game: bench.game, edition, seed }, control.signal, setLine);
      setStage(last.games < last.total ? "timed_out" : "finished");
    } catch (failure) {
      if (control.signal.aborted) return;
      setStage("failed");
      setError(failure);
    }
  }

  function cancel() {
    running.current?.abort();
    setStage("cancelled");
  }

  /** Results must not stand under settings that did not give them. */
  function change(changes: Request) {
    running.current?.abort();
    setPlan({ ...plan, ...changes });
    setStage("idle");
    setLine(undefined);
  }

  const progress = { games: number(line?.games ?? 0), total: number(plan.games ?? 0) };
  return (
    <Dialog title={t("editor.balance")} wide onClose={onClose}>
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
      <Button look={stage === "running" ? "" : "primary"} onClick={stage === "running" ? cancel : start}>
        {t(stage === "running" ? "ui.cancel" : "balance.start")}
      </Button>
      {stage !== "idle" && (
        <div class="ed-progress" data-stage={stage}>
          <progress aria-label={t("balance.progress")} max={plan.games} value={line?.games ?? 0} />
          <span>{t("balance.played", progress)}</span>
        </div>
      )}
      <p role="status">{stage !== "idle" && stage !== "failed" && t(`balance.${stage}`)}</p>
      <Failure error={error} />
      {line && line.games > 0 && <Rates bench={bench} line={line} weak={plan.bot !== "hard"} />}
    </Dialog>
  );
}

import type { PlannedShot } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import { Card } from "../art/Card";
import type { Table } from "../shapes";
import { cardName, figure } from "../words";
import { killChance, likelyPopulation, tollOf } from "./advice";
import type { AimedShot, Salvo } from "./salvo";
import type { Decision } from "./useDecision";

interface Props {
  table: Table;
  decision: Decision;
}

/** A warhead does the same on any carrier. */
const oddsOf = ({ view }: Table, { warhead }: PlannedShot) =>
  view.help?.retaliation?.shots.find((shot) => shot.warhead === warhead);

function Row({ table, decision, shot, index }: Props & { shot: AimedShot; index: number }) {
  const { edition, view, seatName } = table;
  const label = ({ move, carrier, warhead }: PlannedShot) =>
    t(move.startsWith("drop") ? "planner.drop" : "planner.fire", {
      carrier: cardName(edition, carrier),
      warhead: cardName(edition, warhead),
    });
  const others = index === 0 ? (view.help?.retaliation?.shots ?? []) : [];
  const odds = oddsOf(table, shot);
  const chance = odds && killChance(view.help, odds, shot.target);
  const population = likelyPopulation(view.help, shot.target);
  return (
    <li>
      <span class="nw-pair" aria-hidden="true">
        <Card deck={edition} id={shot.carrier} />
        <Card deck={edition} id={shot.warhead} />
      </span>
      {others.length > 1 ? (
        <select
          aria-label={t("planner.first")}
          value={shot.move}
          onChange={(event) => decision.putFirst(event.currentTarget.value)}
        >
          {others.map((other) => (
            <option key={other.move} value={other.move}>
              {label(other)}
            </option>
          ))}
        </select>
      ) : (
        <strong>{label(shot)}</strong>
      )}
      <select
        aria-label={t("planner.target", { number: index + 1 })}
        value={shot.target}
        onChange={(event) => decision.aim(index, event.currentTarget.value)}
      >
        {decision.choice.targets.map((seat) => (
          <option key={seat} value={seat}>
            {seatName(seat)}
          </option>
        ))}
      </select>
      {odds && (
        <small>
          {t(chance && population ? "planner.toll" : "planner.toll.alone", { toll: tollOf(odds), population, chance })}
        </small>
      )}
    </li>
  );
}

/** The final retaliation: the engine's best pairing of what is left, with a target for each shot. */
export function Planner({ table, decision, salvo }: Props & { salvo: Salvo }) {
  const { shots } = salvo;
  const { choice, hint } = decision;
  const finish = async () => {
    if (shots.length === 0 || (await table.confirm(t("planner.done.sure"), t("planner.done"), "done")))
      await table.play("done");
  };
  const fireAll = async () => {
    if (await table.confirm(t("planner.all.sure", { count: shots.length }), t("planner.all"))) decision.fireAll();
  };
  const mean = figure(Math.round(shots.reduce((sum, shot) => sum + (oddsOf(table, shot)?.mean ?? 0), 0)));
  return (
    <div class="nw-scene nw-orders nw-planner">
      <div class="nw-slip">
        <p class="nw-headline">{t("planner.title")}</p>
        {salvo.status === "replanned" && <p class="nw-warning">{t("planner.broken")}</p>}
        <p>{shots.length > 0 ? t("planner.mean", { mean }) : t("planner.spent")}</p>
        {shots.length > 0 && (
          <ol>
            {shots.map((shot, index) => (
              <Row key={index} table={table} decision={decision} shot={shot} index={index} />
            ))}
          </ol>
        )}
        <div class="nw-buttons">
          {shots.length > 0 && (
            <button type="button" class="nw-button" data-main data-move="fire" onClick={decision.fireOne}>
              {t(shots.length > 1 ? "planner.next" : "planner.only")}
              {hint?.text === choice.moves[0] && <span class="nw-hint">{t("board.hint")}</span>}
            </button>
          )}
          {shots.length > 1 && (
            <button type="button" class="nw-button" data-main data-move="fire-all" onClick={fireAll}>
              {t("planner.all")}
            </button>
          )}
          <button
            type="button"
            class="nw-button"
            data-main={shots.length === 0 || undefined}
            data-move="done"
            onClick={finish}
          >
            {t("planner.done")}
            {hint?.verb === "done" && <span class="nw-hint">{t("board.hint")}</span>}
          </button>
        </div>
      </div>
    </div>
  );
}

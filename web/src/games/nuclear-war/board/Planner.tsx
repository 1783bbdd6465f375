import { t } from "../../../shell/i18n";
import { Card } from "../art/Card";
import type { Shot, Table } from "../shapes";
import { cardName, figure } from "../words";
import { killChance, tollOf } from "./advice";
import type { Aimed, Salvo } from "./salvo";

interface Props {
  table: Table;
  salvo: Salvo;
}

function Row({ table, salvo, shot, target, index }: Props & Aimed & { index: number }) {
  const { edition, view, seatName } = table;
  const label = ({ move, carrier, warhead }: Shot) =>
    t(move?.startsWith("drop") ? "planner.drop" : "planner.fire", {
      carrier: cardName(edition, carrier),
      warhead: cardName(edition, warhead),
    });
  const others = index === 0 ? (view.help?.retaliation?.shots ?? []) : [];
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
          onChange={(event) => salvo.putFirst(event.currentTarget.value)}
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
        value={target}
        onChange={(event) => salvo.aim(index, event.currentTarget.value)}
      >
        {shot.targets?.map(({ seat }) => (
          <option key={seat} value={seat}>
            {seatName(seat)}
          </option>
        ))}
      </select>
      <small>{t("planner.toll", { toll: tollOf(shot), chance: killChance(shot, target) })}</small>
    </li>
  );
}

/** The final retaliation: the engine's best pairing of what is left, with a target for each shot. */
export function Planner({ table, salvo }: Props) {
  const { shots } = salvo;
  const finish = async () => {
    if (shots.length === 0 || (await table.confirm(t("planner.done.sure"), t("planner.done"))))
      await table.play("done");
  };
  const fireAll = async () => {
    if (await table.confirm(t("planner.all.sure", { count: shots.length }), t("planner.all"))) salvo.fire(shots.length);
  };
  const mean = figure(Math.round(shots.reduce((sum, { shot }) => sum + shot.mean, 0)));
  return (
    <div class="nw-scene nw-orders nw-planner">
      <div class="nw-slip">
        <p class="nw-headline">{t("planner.title")}</p>
        {salvo.broken && shots.length > 0 && <p class="nw-warning">{t("planner.broken")}</p>}
        <p>{shots.length > 0 ? t(salvo.partial ? "planner.partial" : "planner.mean", { mean }) : t("planner.spent")}</p>
        {shots.length > 0 && (
          <ol>
            {shots.map((aimed, index) => (
              <Row key={index} table={table} salvo={salvo} index={index} {...aimed} />
            ))}
          </ol>
        )}
        <div class="nw-buttons">
          {shots.length > 0 && (
            <button type="button" class="nw-button" data-main data-move="fire" onClick={() => salvo.fire(1)}>
              {t(shots.length > 1 ? "planner.next" : "planner.only")}
              {table.hint[0] === `${shots[0]?.shot.move} ${shots[0]?.target}` && (
                <span class="nw-hint">{t("board.hint")}</span>
              )}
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
            {table.hint[0] === "done" && <span class="nw-hint">{t("board.hint")}</span>}
          </button>
        </div>
      </div>
    </div>
  );
}

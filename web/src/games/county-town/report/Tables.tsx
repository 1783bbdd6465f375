import type { Side } from "../../../api/games/county-town";
import { t } from "../../../shell/i18n";
import { CounterIcon } from "../art/Counter";
import { signed } from "../art/ResultsTable";
import { faceOf, seatLabel, spaceName, unitName } from "../names";
import type { Fight } from "./chronicle";
import type { Ground } from "./ground";
import type { Battle } from "./overview";

/** Every fight of a turn, under the number that it has on the maps. */
export function Fights({ ground, fights }: { ground: Ground; fights: Fight[] }) {
  if (fights.length === 0) return null;
  const names = (units: string[]) => units.map((id) => unitName(ground.layout, id)).join(t("report.comma"));
  return (
    <table class="ctr-fights">
      <thead>
        <tr>
          <th colSpan={2}>{t("report.fights.place")}</th>
          <th>{t("report.fights.odds")}</th>
          <th>{t("report.fights.die")}</th>
          <th>{t("report.fights.result")}</th>
        </tr>
      </thead>
      <tbody>
        {fights.map(({ number, side, space, column, shelled, die, result, lost }) => (
          <tr key={number}>
            <td>
              <span class={`ctr-number ctr-${side}`} title={seatLabel(side)}>
                {number}
              </span>
            </td>
            <td>{spaceName(ground.layout, space)}</td>
            <td>
              {signed(column)}
              {shelled && <small> {t("report.fights.shell")}</small>}
            </td>
            <td>{die}</td>
            <td>
              {t(`result.${result}`)}
              {lost.length > 0 && <b class="ctr-lost"> ✕ {names(lost)}</b>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The counters that a side lost, with the turn of each. */
export function Losses({ battle: { ground, turns, start }, side }: { battle: Battle; side: Side }) {
  const { layout } = ground;
  const lost = turns
    .flatMap(({ fights }) => fights)
    .flatMap(({ lost, turn }) => lost.map((id) => ({ unit: ground.unit(id), turn })))
    .filter(({ unit }) => unit.side === side);
  const strength = lost.reduce((sum, { unit }) => sum + unit.front[0], 0);
  const figures = { seat: seatLabel(side), lost: lost.length, all: ground.onMap(start, side).length, strength };
  return (
    <div class="ctr-losses">
      <p>{t(lost.length > 0 ? "report.losses.some" : "report.losses.none", figures)}</p>
      {lost.map(({ unit, turn }) => (
        <figure key={unit.id}>
          <CounterIcon face={faceOf(layout, unit)} size={50} />
          <figcaption>
            <span class="visually-hidden">{unitName(layout, unit.id)} </span>
            {t("report.turn", { turn })}
          </figcaption>
        </figure>
      ))}
    </div>
  );
}

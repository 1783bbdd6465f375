import { t } from "../../../shell/i18n";
import { CounterIcon } from "../art/Counter";
import { resultClass, signed } from "../art/ResultsTable";
import { Die, Shell } from "../art/Tracks";
import { describeUnit, faceNow } from "../names";
import type { Layout, Odds, Prospects, Roll } from "../types";
import { Chip } from "./Chip";
import { RESULTS } from "./Reference";
import { actors, attackersOf, partiesAgainst } from "./selection";
import type { Choices } from "./useChoices";

/** Those who attack, or could, facing those who defend. */
function Forces({ choices, odds }: { choices: Choices; odds: Odds }) {
  const { now } = choices;
  const { layout, view } = now.props;
  const engaged = attackersOf(odds);
  const joiners = now.step === "join" ? actors(now) : [];
  const weighing = now.step === "attack";
  const optional = weighing ? partiesAgainst(now.props, odds.space).flatMap(attackersOf) : joiners;
  const fixed = (unit: string) => (
    <span key={unit} role="img" aria-label={describeUnit(layout, view.state, unit)}>
      <CounterIcon face={faceNow(layout, view.state, unit)} size={44} />
    </span>
  );
  return (
    <div class="ct-forces">
      {!weighing && engaged.map(fixed)}
      {optional.map((unit) => (
        <Chip
          key={unit}
          props={now.props}
          unit={unit}
          pressed={engaged.includes(unit)}
          onClick={() => (weighing ? choices.toggle(unit) : choices.send(`join ${unit}`))}
        />
      ))}
      <svg class="ct-versus" viewBox="-15 -14 32 28" role="img" aria-label={t("fight.against")}>
        <path class="ct-thrust" d="M-13-5H0v-7L15 0 0 12V5h-13z" />
      </svg>
      {odds.defenders.map(({ unit }) => fixed(unit))}
    </div>
  );
}

function Sum({ odds }: { odds: Odds }) {
  const terms = (units: Odds["attackers"]) => units.map(({ strength }) => strength).join("+");
  const term = (label: string, value: string | number) => (
    <span>
      {t(label)} <b>{value}</b>
    </span>
  );
  const bracketed = odds.defenders.length > 1 ? `(${terms(odds.defenders)})` : terms(odds.defenders);
  return (
    <p class="ct-sum">
      {term("fight.attack", terms(odds.attackers))} − {term("fight.defence", bracketed)}
      {odds.terrain > 0 && <> − {term("fight.terrain", odds.terrain)}</>} ={" "}
      <b class="ct-total">{signed(odds.difference)}</b>
      {odds.handicap !== 0 && <> {term("fight.handicap", signed(odds.handicap))}</>}
    </p>
  );
}

/** The table's headings alone, for a screen with no room for the table. */
function Columns({ layout, odds }: { layout: Layout; odds: Odds }) {
  return (
    <div class="ct-columns" aria-hidden="true">
      {layout.columns.map((column) => (
        <span
          key={column}
          class={column === odds.column ? "ct-lit" : column === odds.shell?.column ? "ct-shelled" : undefined}
        >
          {signed(column)}
        </span>
      ))}
    </div>
  );
}

function Chances({ odds }: { odds: Odds }) {
  const rows = odds.shell ? [odds, odds.shell] : [odds];
  const faces = (row: Prospects, result: string) => row.chances.find((chance) => chance.result === result)?.faces ?? 0;
  const results = RESULTS.filter((result) => rows.some((row) => faces(row, result) > 0));
  return (
    <table class="ct-chances" aria-label={t("fight.chances")}>
      <thead>
        <tr>
          <th scope="col">{t("fight.column")}</th>
          {results.map((result) => (
            <th key={result} scope="col" class={resultClass(result)}>
              {t(`result.${result}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, shells) => (
          <tr key={shells}>
            <th scope="row">
              {shells > 0 && <Shell />}
              {signed(row.column)}
              {odds.shell && (
                <span class="visually-hidden">{t(shells > 0 ? "fight.with_shell" : "fight.without_shell")}</span>
              )}
            </th>
            {results.map((result) => (
              <td key={result} class={resultClass(result)}>
                {faces(row, result) > 0 ? `${Math.round((faces(row, result) / 6) * 100)}%` : "–"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A fight before the roll: who is in it, the sum, and what may come of it. */
export function Forecast({ choices, odds }: { choices: Choices; odds: Odds }) {
  return (
    <div class="ct-forecast">
      <div class="ct-reckoning">
        <Forces choices={choices} odds={odds} />
        <Sum odds={odds} />
      </div>
      <Columns layout={choices.now.props.layout} odds={odds} />
      <Chances odds={odds} />
    </div>
  );
}

/** The fight before the roll, in words. */
export function sayOdds(odds: Odds): string {
  const chances = odds.chances.map(({ result, faces }) => `${t(`result.${result}`)} ${Math.round((faces / 6) * 100)}%`);
  return t("fight.spoken", { ...odds, column: signed(odds.column), chances: chances.join(t("comma")) });
}

export function Outcome({ roll }: { roll: Roll }) {
  return (
    <div class="ct-outcome">
      <span role="img" aria-label={t("fight.rolled", { die: roll.die })}>
        <Die face={roll.die} />
      </span>
      <p>
        <b>
          <span class={resultClass(roll.result)}>{roll.result}</span> {t(`result.${roll.result}.long`)}
        </b>
        <small>{t("fight.summary", { ...roll, column: signed(roll.column) })}</small>
      </p>
    </div>
  );
}

import type { CombatView, Layout, Odds } from "../../../api/games/county-town";
import { listOf, t } from "../../../shell/i18n";
import { paragraph } from "../../../shell/phrases";
import { CounterIcon } from "../art/Counter";
import { resultClass, signed } from "../art/ResultsTable";
import { Die, Shell } from "../art/Tracks";
import { describeUnit, faceNow, unitName } from "../names";
import { Chip } from "./Chip";
import { lostToAnyHit, percentOf, shellIsWasted } from "./chances";
import { attackersOf, partiesAgainst } from "./choice";
import type { Choices } from "./chooser";
import { RESULTS } from "./Reference";

/** Those who attack, or could, facing those who defend. */
function Forces({ choices, odds }: { choices: Choices; odds: Odds }) {
  const { now } = choices;
  const { layout, view } = now.props;
  const engaged = attackersOf(odds);
  const optional = partiesAgainst(now.props, odds.space)
    .flatMap(attackersOf)
    .filter((unit) => now.actors.includes(unit));
  const fixed = (unit: string) => (
    <span key={unit} role="img" aria-label={describeUnit(layout, view.state, unit)}>
      <CounterIcon face={faceNow(layout, view.state, unit)} size={44} />
    </span>
  );
  return (
    <div class="ct-forces">
      {engaged.filter((unit) => !optional.includes(unit)).map(fixed)}
      {optional.map((unit) => (
        <Chip
          key={unit}
          props={now.props}
          unit={unit}
          pressed={engaged.includes(unit)}
          onClick={() => choices.toggle(unit)}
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
  const results = RESULTS.filter((result) => rows.some((row) => percentOf(odds, row, result) > 0));
  return (
    <table class={results.length > 4 ? "ct-chances ct-crowded" : "ct-chances"} aria-label={t("fight.chances")}>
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
                {percentOf(odds, row, result) > 0 ? `${percentOf(odds, row, result)}%` : "–"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A fight before the roll: who is in it, the sum, and what may come of it. */
export function Forecast({ choices, odds, aside }: { choices: Choices; odds: Odds; aside: string }) {
  const { layout } = choices.now.props;
  const frail = lostToAnyHit(odds).map((unit) => unitName(layout, unit));
  const wasted = choices.now.step === "shell" && shellIsWasted(odds);
  const note =
    aside ||
    paragraph(wasted && t("fight.shell_wasted"), frail.length > 0 && t("fight.frail", { units: listOf(frail) }));
  return (
    <div class="ct-forecast">
      <div class="ct-reckoning">
        <Forces choices={choices} odds={odds} />
        <Sum odds={odds} />
      </div>
      <Columns layout={layout} odds={odds} />
      <Chances odds={odds} />
      {note && <p class="ct-tip">{note}</p>}
    </div>
  );
}

/** The fight before the roll, in words. */
export function sayOdds(odds: Odds): string {
  const chances = RESULTS.filter((result) => percentOf(odds, odds, result) > 0).map(
    (result) => `${t(`result.${result}`)} ${percentOf(odds, odds, result)}%`,
  );
  return t("fight.spoken", { ...odds, column: signed(odds.column), chances: chances.join(t("comma")) });
}

export function Outcome({ roll }: { roll: CombatView }) {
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

import type { Layout, Result } from "../../../api/games/county-town";
import { t } from "../../../shell/i18n";
import { CounterIcon } from "../art/Counter";
import { ResultsTable, resultClass } from "../art/ResultsTable";
import { describeUnit, faceNow } from "../names";
import type { Props } from "../types";

/** From the attacker's worst to its best. */
export const RESULTS: Result[] = ["AE", "AD", "AR", "NE", "BD", "DR", "DD", "DE"];

export interface Lighting {
  lit?: number;
  shelled?: number;
  die?: number;
}

export function Results({ layout, ...lighting }: Lighting & { layout: Layout }) {
  return (
    <ResultsTable
      columns={layout.columns}
      table={layout.table}
      caption={t("tool.table")}
      dieLabel={t("fight.die")}
      {...lighting}
    />
  );
}

export function Meanings() {
  return (
    <dl class="ct-meanings">
      {RESULTS.map((result) => (
        <div key={result}>
          <dt class={resultClass(result)}>{result}</dt>
          <dd>{t(`result.${result}.long`)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The results table with its key, and the units lost so far. */
export function Reference({ props: { layout, view }, lighting }: { props: Props; lighting: Lighting }) {
  const { state } = view;
  return (
    <div class="stack">
      <Results layout={layout} {...lighting} />
      <Meanings />
      {state.eliminated.length > 0 && <h3>{t("label.losses")}</h3>}
      <div class="row">
        {state.eliminated.map((unit) => (
          <span key={unit} role="img" aria-label={describeUnit(layout, state, unit)}>
            <CounterIcon face={faceNow(layout, state, unit)} />
          </span>
        ))}
      </div>
    </div>
  );
}

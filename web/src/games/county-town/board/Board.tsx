import "./board.css";
import "./dock.css";
import "./marks.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CombatView, Odds } from "../../../api/games/county-town";
import type { Phrase } from "../../../shell/game";
import { t } from "../../../shell/i18n";
import { uprightScreen } from "../../../shell/settings";
import { Dialog } from "../../../shell/ui/Dialog";
import { laySheet } from "../art/sheet";
import type { Props } from "../types";
import { Dock } from "./Dock";
import { sayOdds } from "./Fight";
import { MapView } from "./MapView";
import { type Lighting, Reference, Results } from "./Reference";
import { Status } from "./Status";
import { oddsOf, type Situation } from "./situation";
import { Tools } from "./Tools";
import { useChoices } from "./useChoices";
import { useMap } from "./useMap";

/** The latest roll, from when it falls until another attack is weighed or its phase ends. */
function useStandingRoll(now: Situation): CombatView | undefined {
  const { view, step } = now.props;
  const { state } = view;
  // If that attack is called off, the old result must not come back as though it were its own.
  const passedAt = useRef(-1);
  if (now.step === "attack" && now.attack) passedAt.current = view.moves;
  const settling = ["hit", "retreat", "advance"].includes(state.step);
  const settled = state.step === "attack" && state.attacked.length > 0 && passedAt.current !== view.moves;
  return settling || settled || step?.by === "chance" ? (state.combat ?? undefined) : undefined;
}

/** The odds come with the help, which is absent while a move is shown. The last ones then stay until the roll. */
function useSteadyOdds(now: Situation): Odds | undefined {
  const kept = useRef<Odds | undefined>(undefined);
  const { view } = now.props;
  const unrolled = ["join", "shell", "roll"].includes(view.state.step);
  const keep = now.step === "wait" && unrolled && kept.current?.space === view.state.fight?.space;
  if (!keep) kept.current = oddsOf(now);
  return kept.current;
}

export function Board(props: Props) {
  const sheet = useMemo(() => laySheet(props.edition, uprightScreen.value), [props.edition, uprightScreen.value]);
  const [refusal, setRefusal] = useState<Phrase | null>(null);
  const choices = useChoices({
    ...props,
    async why(move) {
      const answer = await props.why(move);
      setRefusal(answer);
      return answer;
    },
  });
  const roll = useStandingRoll(choices.now);
  const map = useMap(sheet, choices, { rolled: roll !== undefined, refusal });
  const [tableOpen, setTableOpen] = useState(false);

  const known = useSteadyOdds(choices.now);
  const odds = props.pointed.includes("no-odds") ? undefined : known;
  const lighting: Lighting = odds
    ? { lit: odds.column, shelled: odds.shell?.column }
    : { lit: roll?.column, die: roll?.die };

  const { phase } = props.view.state;
  const defending = props.seat && phase.endsWith("-combat") && phase !== `${props.seat}-combat`;

  const spoken = odds && props.interactive ? sayOdds(odds) : "";
  useEffect(() => {
    if (spoken) props.announce(spoken);
  }, [spoken]);

  // A button that has done its work goes away. The keyboard then returns to the map, not to the top of the page.
  const focused = useRef<Element | null>(null);
  useEffect(() => {
    if (focused.current?.isConnected !== false || document.activeElement !== document.body) return;
    map.stage.current?.focus({ preventScroll: true });
  });

  return (
    <div
      class={odds || props.view.state.fight ? "ct-board ct-fighting" : "ct-board"}
      data-defending={defending || undefined}
      onFocusIn={(event) => {
        focused.current = event.target as Element;
      }}
    >
      <Status {...props} />
      <Tools map={map} openTable={() => setTableOpen(true)} />
      <MapView sheet={sheet} choices={choices} map={map} />
      <p id="ct-keys" class="ct-keys">
        {t("tip.keys")}
      </p>
      {lighting.lit !== undefined && (
        <div class="ct-table-card">
          <Results layout={props.layout} {...lighting} />
        </div>
      )}
      <Dock choices={choices} odds={odds} roll={roll} next={map.next} />
      {tableOpen && (
        <Dialog title={t("tool.table")} onClose={() => setTableOpen(false)}>
          <Reference props={props} lighting={lighting} />
        </Dialog>
      )}
    </div>
  );
}

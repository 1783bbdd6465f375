import { t } from "../../../shell/i18n";
import { ShellTrack, TurnTrack } from "../art/Tracks";
import { conditionsOf } from "../goal/conditions";
import { spaceName } from "../names";
import type { Props } from "../types";

function Goal({ met, title, detail }: { met: boolean; title: string; detail: string }) {
  return (
    <li class={met ? "ct-met" : undefined}>
      <svg viewBox="0 0 16 16" role="img" aria-label={t(met ? "goal.met" : "goal.open")}>
        <path d={met ? "M2 8l4 5 8-10" : "M2 2h12v12H2z"} />
      </svg>
      <b>{title}</b> <span>{detail}</span>
    </li>
  );
}

/** The turn, the phase, the shells and China's two victory conditions. */
export function Status({ layout, view: { state }, pointed, seat }: Props) {
  const setUp = state.phase === "setup";
  const { town_clear, holders, raiders_eliminated, raiders_at } = state.goals;
  const holding = holders > 0 ? t("goal.holders", { count: holders }) : "";
  const hunted = raiders_at ? t("goal.at", { space: spaceName(layout, raiders_at) }) : "";
  return (
    <div class="ct-status">
      <div class="ct-clock">
        <TurnTrack
          turn={setUp ? 0 : state.turn}
          turns={layout.turns}
          label={t("label.turn", { turn: state.turn, turns: layout.turns })}
        />
        <h2>{t(`phase.${state.phase}`)}</h2>
        <ShellTrack left={state.shells} shells={layout.shells} label={t("label.shells", { shells: state.shells })} />
      </div>
      <span class="ct-goals-title" aria-hidden="true">
        {t("goal.title")}
      </span>
      <ul class={`ct-goals${pointed.includes("victory") ? " ct-look-here" : ""}`} aria-label={t("goal.title")}>
        {layout.goal ? (
          conditionsOf(layout, layout.goal, state, seat).map((each) => <Goal key={each.title} {...each} />)
        ) : (
          <>
            <Goal met={town_clear} title={t("goal.town")} detail={town_clear ? t("goal.clear") : holding} />
            <Goal
              met={raiders_eliminated}
              title={t("goal.raiders")}
              detail={raiders_eliminated ? t("goal.eliminated") : hunted}
            />
          </>
        )}
      </ul>
    </div>
  );
}

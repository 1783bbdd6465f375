import { t } from "../../../shell/i18n";
import { ShellTrack, TurnTrack } from "../art/Tracks";
import { spaceName } from "../names";
import { inTown } from "../standing";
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
export function Status({ layout, view: { state }, pointed }: Props) {
  const setUp = state.phase === "setup";
  const holders = inTown(layout, state, "japan");
  const raiders = layout.units.find((unit) => unit.raiders && !state.eliminated.includes(unit.id));
  const lair = state.units[raiders?.id ?? ""];
  const unmanned = setUp && holders === 0;
  const hunted = raiders && lair && t("goal.at", { space: spaceName(layout, lair) });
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
        <Goal
          met={holders === 0 && !setUp}
          title={t("goal.town")}
          detail={unmanned ? "" : holders > 0 ? t("goal.holders", { count: holders }) : t("goal.clear")}
        />
        <Goal met={!raiders} title={t("goal.raiders")} detail={raiders ? hunted || "" : t("goal.eliminated")} />
      </ul>
    </div>
  );
}

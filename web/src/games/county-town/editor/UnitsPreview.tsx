import type { UnitDraft } from "../../../api/games/county-town";
import { Notes } from "../../../editor/Notes";
import { listOf, t } from "../../../shell/i18n";
import { CounterIcon } from "../art/Counter";
import { faceOf, nameOf } from "./draft";
import { abilities } from "./unit";

const namesOf = (units: UnitDraft[]) => listOf(units.map(nameOf));

/** The counters that were pasted, and all that using them would take away. */
export function UnitsPreview({ pasted, present }: { pasted: UnitDraft[]; present: UnitDraft[] }) {
  const heirOf = (unit: UnitDraft) => pasted.find(({ id }) => id === unit.id);
  const removed = present.filter((unit) => !heirOf(unit));
  const backless = present.filter((unit) => unit.back && heirOf(unit) && !heirOf(unit)?.back);
  const lost = abilities.flatMap((ability) => {
    const had = present.filter((unit) => unit[ability]);
    const gone = had.length > 0 && !pasted.some((unit) => unit[ability]);
    return gone ? t(`paste.units.lost.${ability}`, { units: namesOf(had) }) : [];
  });
  const warnings = backless.length > 0 ? [...lost, t("paste.units.backless", { units: namesOf(backless) })] : lost;
  return (
    <div class="stack">
      <p>{t("paste.units.preview", { pasted: pasted.length, now: present.length })}</p>
      <Notes notes={warnings.map((text) => ({ text, warning: true }))} />
      {lost.length > 0 && <p>{t("paste.units.lost.help")}</p>}
      <div>
        {pasted.map((unit, index) => (
          <CounterIcon key={index} face={faceOf(unit)} />
        ))}
      </div>
      {removed.length > 0 && <p class="soft">{t("paste.units.removed", { units: namesOf(removed) })}</p>}
    </div>
  );
}

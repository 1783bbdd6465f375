import { onDevice } from "../../api/transport";
import { coachSection } from "../coach/manual";
import type { Manual } from "../game";
import { loadGame } from "../games";
import { addCatalogue } from "../i18n";
import { onlineSection } from "../online/manual/section";
import { reportSection } from "../report/manual";

export async function loadManual(game: string): Promise<Manual> {
  const client = await loadGame(game);
  const manual = (await client.manual()).default;
  if (manual.catalogue) await addCatalogue(manual.catalogue, game);
  const shared = await Promise.all([
    coachSection(game),
    client.report && reportSection(),
    onDevice ? undefined : onlineSection(),
  ]);
  return { ...manual, sections: [...manual.sections, ...shared.flatMap((section) => section ?? [])] };
}

/** Returns the id of the section that holds a rule: "C6.4" is in "C6", and "C10" is not in "C1". */
export function sectionFor(manual: Manual, rule: string): string | undefined {
  const ids = manual.sections.map((section) => section.id);
  return ids.find((id) => id === rule) ?? ids.find((id) => id === rule.split(/[.,\s]/)[0]);
}

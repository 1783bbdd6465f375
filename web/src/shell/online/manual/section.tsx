import type { ManualSection } from "../../game";
import { addCatalogue, t } from "../../i18n";

const topics = ["player", "lobby", "clock", "absent", "agree", "lost", "notices"];

/** The manual's section on playing with people elsewhere. */
export async function onlineSection(): Promise<ManualSection> {
  await addCatalogue(import.meta.glob("./locales/*.json"));
  const Body = () => (
    <>
      {topics.map((topic) => (
        <p key={topic}>{t(`online.manual.${topic}`)}</p>
      ))}
    </>
  );
  return { id: "online", title: "online.manual.title", Body };
}

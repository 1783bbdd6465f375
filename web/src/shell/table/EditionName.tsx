import { loadGame } from "../games";
import { t } from "../i18n";
import { useLoaded } from "../ui/hooks";
import "./edition.css";

interface Props {
  table: { game: string; edition: string; changes?: string[] };
}

/** Marks a table whose edition is somebody's own. What the new-game form offers does not make it so. */
export function EditionName({ table: { game, edition, changes = [] } }: Props) {
  const client = useLoaded(async () => (changes.length > 0 ? loadGame(game) : undefined), [game, changes.length]).value;
  if (!client || changes.every((change) => client.options.some(({ key }) => key === change))) return null;
  // One that was never named has the name of the edition that it was made from.
  const named = changes.includes("name") && edition !== "custom";
  return <span class="edition-name">{named ? t("table.custom_named", { name: edition }) : t("table.custom")}</span>;
}

import type { Layout } from "../../../api/games/nuclear-war";
import { defineEditor } from "../../../editor/part";
import { keysOf } from "../../../editor/paths";
import type { Phrase } from "../../../shell/game";
import { hasMessage, t } from "../../../shell/i18n";
import { findCard } from "../edition";
import { countryName, people } from "../words";
import { Cards } from "./Cards";
import { cardsIn, complete, type Edition, listNames, type Position, playerCounts } from "./draft";
import { cardTitle, resultTitle } from "./names";
import { Population } from "./Population";
import { PositionSection } from "./PositionSection";
import { followRename, positionOf, setup } from "./position";
import { Results } from "./Results";
import { Rules, switches } from "./Rules";
import "./editor.css";

function nameAt(path: string, edition: Edition): string {
  const [key, index] = keysOf(path);
  if (typeof index !== "number") return "";
  if (key === "players") return countryName(`p${index + 1}`);
  const stack = key === "population" && edition.population[index];
  if (stack) return people(stack.value);
  const result = key === "results" && edition.results[index];
  if (result) return resultTitle(result);
  const list = listNames.find((name) => name === key);
  const card = list && cardsIn(edition, list)[index];
  return card ? cardTitle(card) : "";
}

/** The messages of fields that are not called `field.KEY`, `position.KEY` or `switch.KEY`. */
const labels: Record<string, string> = {
  id: "editor.id",
  name: "editor.edition_name",
  en: "editor.name.en",
  zh: "editor.name.zh",
  ja: "editor.name.ja",
  value: "field.amount",
  deal: "deal.title",
  chance: "chance.title",
  bomber: "kind.bomber",
  hand: "board.hand",
  lost_turns: "dossier.lost_turns",
};

function fieldAt(path: string): string {
  const keys = keysOf(path);
  const [top, index] = keys;
  if (top === "deal" && typeof index === "number") return t("deal.for", { players: index + 2 });
  if (top === "population" && keys.length < 3) return "";
  const key = String(keys.findLast((each) => typeof each === "string"));
  const message = [labels[key], `field.${key}`, `position.${key}`, `switch.${key}`].find((id) => id && hasMessage(id));
  return message ? t(message) : "";
}

function nameArgs({ key, args = {} }: Phrase, edition: Edition) {
  const name = (arg: string, value: unknown) => {
    const id = String(value);
    if (arg === "seat") return countryName(id);
    if (arg === "first" && key === "fault.repeated_id") return nameAt(id, edition) || id;
    const result = arg === "result" && edition.results.find((each) => each.id === id);
    if (result) return resultTitle(result);
    const card = arg === "id" && !key.endsWith("_id") && findCard(edition, id);
    return card ? cardTitle(card) : value;
  };
  return Object.fromEntries(Object.entries(args).map(([arg, value]) => [arg, name(arg, value)]));
}

export default defineEditor<Edition, Position, Layout>({
  catalogue: import.meta.glob("./**/locales/*.json"),
  sections: [
    { id: "cards", keys: listNames, View: Cards },
    { id: "population", keys: ["population", "deal"], View: Population },
    { id: "results", keys: ["chance", "results"], View: Results },
    { id: "rules", keys: ["name", ...switches], View: Rules },
  ],
  complete,
  players: playerCounts,
  nameArgs,
  nameAt,
  fieldAt,
  followRename,
  position: { of: positionOf, setup, View: PositionSection },
});

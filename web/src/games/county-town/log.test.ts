import { beforeAll, expect, test } from "vitest";
import type { Layout } from "../../api/games/county-town";
import { addCatalogue, setLanguage } from "../../shell/i18n";
import { movesLabel } from "./log";

const layout = { units: [], spaces: [] } as unknown as Layout;

beforeAll(async () => {
  await addCatalogue(import.meta.glob(["./locales/*.json", "../../shell/reasons/locales/*.json"]));
  await setLanguage("en");
});

test.each([
  [["attack E9 a", "fight"], "Attack E9 with a"],
  [["attack E9 a", "join b", "fight"], "Attack E9 with a and b"],
  [["attack E9 a", "join b", "join c", "fight"], "Attack E9 with 3 units"],
  [["join b", "join c", "fight"], "Add b and c"],
  [["move a E9", "move b E9"], "Move a and b to E9"],
  [["move a E9", "end"], "Move a to E9"],
  [["move a E9", "move b F9", "move c E9", "end"], "Move a to E9, and 2 more"],
  [["fight", "end"], "Attack"],
])("%j is told as %s", (moves, words) => {
  expect(movesLabel(moves, { layout })).toBe(words);
});

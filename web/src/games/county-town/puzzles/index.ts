import type { PuzzlePart } from "../../../shell/puzzles/part";

export default {
  catalogue: import.meta.glob("./locales/*.json"),
  // Any move can be tried again, so the board need not ask "are you sure?".
  adaptHelp: (help) => ({ ...(help as object), final: [] }),
} satisfies PuzzlePart;

import type { CoachPart } from "../../../shell/coach/part";

export default {
  catalogue: import.meta.glob("./locales/*.json"),
  mayBeWarned: (move) => move.startsWith("place ") || move === "pass" || move === "done",
  anyway: "warning.play_anyway",
} satisfies CoachPart;

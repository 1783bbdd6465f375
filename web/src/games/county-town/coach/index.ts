import type { CoachPart } from "../../../shell/coach/part";

export default {
  catalogue: import.meta.glob("./locales/*.json"),
  mayBeWarned: (move) => move === "end",
  anyway: "warning.end_anyway",
  strongPlay: true,
} satisfies CoachPart;

import type { LadderPart } from "../../../shell/ladder/progress";
import tutorial from "../tutorial/lessons";

export default {
  catalogue: import.meta.glob("./locales/*.json"),
  lessons: tutorial.lessons.map(({ id }) => id),
} satisfies LadderPart;

import type { Manual } from "../../shell/game";
import { t } from "../../shell/i18n";
import type { Pig } from "./shapes";

const manual: Manual<Pig> = {
  sections: [{ id: "play", title: "rules.title", Body: ({ edition }) => <p>{t("rules.text", edition)}</p> }],
};

export default manual;

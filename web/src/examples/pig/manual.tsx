import type { Manual } from "../../shell/game";
import { t } from "../../shell/i18n";
import type { Pig } from "./shapes";

const manual: Manual<Pig> = {
  sections: [{ id: "play", title: "rules.title", Body: ({ layout }) => <p>{t("rules.text", layout)}</p> }],
};

export default manual;

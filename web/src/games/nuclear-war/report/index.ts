import type { Reporter } from "../../../shell/report/reporter";
import type { NuclearWar } from "../shapes";
import styles from "./report.css?inline";
import { Sheet } from "./Sheet";
import "./report.css";

export default { catalogue: import.meta.glob("./locales/*.json"), styles, Sheet } satisfies Reporter<NuclearWar>;

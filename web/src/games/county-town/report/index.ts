import type { Reporter } from "../../../shell/report/reporter";
import type { CountyTown } from "../types";
import { Sheet } from "./Sheet";
import "../art/map.css";
import "./report.css";

const styles = import.meta.glob<string>(["../art/counter.css", "../art/map.css", "./report.css"], {
  eager: true,
  query: "?inline",
  import: "default",
});

export default {
  catalogue: import.meta.glob("./locales/*.json"),
  styles: Object.values(styles).join("\n"),
  Sheet,
} satisfies Reporter<CountyTown>;

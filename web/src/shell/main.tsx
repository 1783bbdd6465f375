import "./styles/tokens.css";
import "./styles/base.css";
import { addCatalogue } from "./i18n";

await addCatalogue(import.meta.glob("./locales/*.json"));

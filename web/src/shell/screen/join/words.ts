import { addCatalogue } from "../../i18n";

const catalogue = import.meta.glob("./locales/*.json");

export const loadJoinWords = () => addCatalogue(catalogue).then(() => true);

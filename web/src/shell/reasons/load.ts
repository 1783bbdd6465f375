import { addCatalogue } from "../i18n";

const catalogue = import.meta.glob("./locales/*.json");

/** Loads the words for why a call or a file was refused. A first visit's home page does without them. */
export const loadReasons = () => addCatalogue(catalogue);

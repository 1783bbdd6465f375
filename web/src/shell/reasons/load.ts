import { addCatalogue } from "../i18n";

const catalogue = import.meta.glob("./locales/*.json");

/** Loads the words that every page but the home page needs: chiefly, why a call or a file was refused. */
export const loadReasons = () => addCatalogue(catalogue);

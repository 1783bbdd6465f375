import { addCatalogue } from "../i18n";

const catalogue = import.meta.glob("./locales/*.json");

/** Loads the words of the form, the lessons and the review, which the home page and a table do without. */
export const loadPageWords = () => addCatalogue(catalogue);

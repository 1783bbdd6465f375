// What a table needs of a game that has game nights.
export { askForTime, throwDice } from "./calls";
export { Evening } from "./Evening";

export const catalogue = import.meta.glob("./locales/*.json");

export const catalogue = import.meta.glob("./locales/*.json");

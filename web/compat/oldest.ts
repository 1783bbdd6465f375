/** The oldest browsers supported, under their names in MDN's data. public/browser-check.js turns older ones away. */
export const oldest = { chrome: "100", firefox: "105", safari: "15.4", safari_ios: "15.4" };

/** The same, as Vite names them. */
export const buildTargets = Object.entries(oldest).map(([name, version]) => name.replace("safari_", "") + version);

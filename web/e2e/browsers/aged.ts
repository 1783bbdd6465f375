// Makes a browser of today as ignorant of CSS as an old one, by misspelling each feature wherever the client names it.
import type { Rewrite } from "./relay";

const misspell =
  (...features: RegExp[]): Rewrite =>
  (source) =>
    features.reduce((text, feature) => text.replace(feature, "x$&"), source);

const containers = [/(?<=@)container\b|(?<=[{;(])container(-type)?:/g, /(?<=\d)cq[wh]\b/g];
const inBoth = [...containers, /(?<=[{;(])text-wrap:/g];

export const aged = {
  "Safari 15.4": misspell(...inBoth, /(?<=overflow(-[xy])?: ?)clip/g),
  // Scripts have keys named like the transforms, which must stay.
  "Chrome 100": (source) =>
    misspell(
      ...inBoth,
      /(?<=:)has\((?=[.:[a])/g,
      /(?<=\d)[ds]vh\b/g,
      ...(/\b(import|export)[{ ]/.test(source) ? [] : [/(?<=[{;(])(translate|rotate|scale):/g]),
    )(source),
} satisfies Record<string, Rewrite>;

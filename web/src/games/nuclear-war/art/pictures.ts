import type { Effect } from "../../../api/games/nuclear-war";
import type { CardFacts } from "../edition";
import * as intrigues from "./intrigues";
import * as weapons from "./weapons";

/** The picture of each built-in card. */
export const PICTURES = {
  w10: weapons.GiftBomb,
  w20: weapons.ParachuteBomb,
  w50: weapons.HolidaySnap,
  w100: weapons.LastWord,
  polaris: weapons.Submarine,
  atlas: weapons.FarmSilo,
  saturn: weapons.MoonRocket,
  b70: weapons.DeltaBomber,
  "anti-p": weapons.ButterflyNet,
  "anti-a": weapons.Umbrella,
  "anti-b": weapons.FlySwatter,
  "anti-s": weapons.DeathRay,
  prop5: intrigues.Leaflets,
  prop10: intrigues.Loudspeaker,
  prop25: intrigues.Television,
  gain5: intrigues.Stork,
  give2: intrigues.Signpost,
  steal2: intrigues.Refrigerator,
  steal5: intrigues.DanceCraze,
  "steal2-peace": intrigues.WorldFair,
  skip: intrigues.Hotline,
  "skip-peace": intrigues.Summit,
  "skip-self": intrigues.GolfDay,
  lose10: intrigues.AtomicSoda,
  kill10: intrigues.Octopus,
  kill25: intrigues.Meteor,
};

export type Look = keyof typeof PICTURES;
type Looks = readonly [Look, ...Look[]];

const FAMILIES: Record<"warhead" | "missile" | "bomber" | "anti" | "propaganda" | Effect, Looks> = {
  warhead: ["w10", "w20", "w50", "w100"],
  missile: ["polaris", "atlas", "saturn"],
  bomber: ["b70"],
  anti: ["anti-p", "anti-a", "anti-b", "anti-s"],
  propaganda: ["prop5", "prop10", "prop25"],
  gain: ["gain5"],
  give: ["give2"],
  steal: ["steal2", "steal5", "steal2-peace"],
  skip: ["skip", "skip-peace"],
  "skip-self": ["skip-self"],
  lose: ["lose10"],
  kill: ["kill10", "kill25"],
};

function familyOf(card: CardFacts): Looks {
  if (card.kind === "carrier") return FAMILIES[card.bomber ? "bomber" : "missile"];
  if (card.kind === "secret") return FAMILIES[card.effect] ?? FAMILIES.skip;
  return FAMILIES[card.kind];
}

/** The built-in card whose picture and caption a card wears: its own, or else one of a card that does the like. */
export function lookOf(card: CardFacts): Look {
  const family = familyOf(card);
  const hash = [...card.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return family.find((look) => look === card.id) ?? family[hash % family.length] ?? family[0];
}

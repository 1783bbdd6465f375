// Nuclear War's part of table talk.
import type { TalkPart } from "../../../shell/talk/part";
import { type NuclearWar, playerAt } from "../shapes";
import { cardName } from "../words";
import { deaths, occasions, story } from "./occasions";

export default {
  catalogue: import.meta.glob("./locales/*.json"),
  tempers: ["hawk", "sulker", "clerk", "showman", "dove", "boffin"],
  occasions,
  story,
  deaths,
  isAlive: (state, seat) => Boolean(playerAt(state, seat)?.alive),
  cardName: (card, { edition }) => cardName(edition, card),
  Deterrent: () => null,
  board: () => ({
    speech: () => null,
    marks: () => null,
    sheet: () => null,
    offer: () => null,
    headline: () => undefined,
  }),
} satisfies TalkPart<NuclearWar>;

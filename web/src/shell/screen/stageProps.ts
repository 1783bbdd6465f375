import { say } from "../stage/show";
import { flightOf } from "../table/pacing";
import type { Session } from "../table/session";
import { castOf, isBot, shorten } from "./cast";
import type { StageProps } from "./part";

/** The moment on show, for a board at which nobody can do anything. */
export function stagePropsOf(session: Session, markBots = false): StageProps {
  const show = castOf(session, markBots);
  return {
    ...show.setting,
    ...session.moment.value,
    flight: flightOf(session),
    isBot: (seat) => isBot(session, seat),
    tableTalk: session.talk,
    withShortNames: (text) =>
      show.setting.seats
        .map(session.show.value.setting.seatName)
        .reduce((shorter, name) => shorter.split(name).join(shorten(name)), text),
    say: (phrase) => say(show, phrase),
    interactive: false,
    place: null,
    hint: [],
    pointed: [],
    play: async () => false,
    why: async () => null,
    confirm: async () => false,
    announce() {},
    openManual() {},
  };
}

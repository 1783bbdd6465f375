// Nuclear War's part of table talk.
import { t } from "../../../shell/i18n";
import type { TalkPart } from "../../../shell/talk/part";
import { type NuclearWar, playerAt } from "../shapes";
import { cardName } from "../words";
import { Marks, Sheet } from "./Country";
import { Deterrent, handOf, ShowButton } from "./Deterrent";
import { deaths, occasions, story, tempers } from "./occasions";
import { Speech } from "./Speech";
import "./talk.css";

export default {
  catalogue: import.meta.glob("./locales/*.json"),
  tempers,
  occasions,
  story,
  deaths,
  isAlive: (state, seat) => Boolean(playerAt(state, seat)?.alive),
  cardName: (card, { edition }) => cardName(edition, card),
  Deterrent,
  board: (talk) => ({
    speech: () => <Speech talk={talk} />,
    marks: (seat) => <Marks talk={talk} seat={seat} />,
    sheet: (seat, close) => <Sheet talk={talk} seat={seat} close={close} />,
    offer: (card, close) => handOf(talk).includes(card) && <ShowButton talk={talk} cards={[card]} close={close} />,
    headline(move, kind) {
      const chosen = talk.headlines.value.findLast((made) => made.about === move && made.kind === kind);
      return chosen && { text: chosen.text, credit: t("talk.editor", { name: chosen.editor }) };
    },
  }),
} satisfies TalkPart<NuclearWar>;

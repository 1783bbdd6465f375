// Showing cards from the hand.
import { useState } from "preact/hooks";
import type { State } from "../../../api/games/nuclear-war";
import { listOf, t } from "../../../shell/i18n";
import type { Talk } from "../../../shell/talk";
import { Button } from "../../../shell/ui/Button";
import { confirm } from "../../../shell/ui/feedback";
import { Card } from "../art/Card";
import { cardsOf, type Deck } from "../edition";
import { playerAt } from "../shapes";
import { cardName } from "../words";

export const deckOf = (talk: Talk) => talk.session.components.edition as Deck;

/** The speaker's hand as the board has it, in the board's order. */
export function handOf(talk: Talk): string[] {
  const hand = playerAt(talk.session.moment.value.view.state as State, talk.speaker.value)?.hand ?? [];
  return cardsOf(deckOf(talk)).flatMap(({ id }) => hand.filter((held) => held === id));
}

export function ShowButton({ talk, cards, close }: { talk: Talk; cards: string[]; close(): void }) {
  const seat = talk.speaker.value;
  async function show() {
    const names = listOf(cards.map((card) => cardName(deckOf(talk), card)));
    if (!seat || !(await confirm(t("deterrent.question", { cards: names }), t("deterrent.yes")))) return;
    void talk.session.attempt(() => talk.say(seat, { kind: "show", cards }));
    close();
  }
  return (
    <Button icon="eye" off={cards.length === 0} onClick={show}>
      {t("deterrent.show")}
    </Button>
  );
}

export function Deterrent({ talk, close }: { talk: Talk; close(): void }) {
  const [picked, setPicked] = useState<string[]>([]);
  // By card and copy, so that a pick stays on its card when another is drawn.
  const held = handOf(talk).map((id, index, hand) => ({ id, key: `${id} ${index - hand.indexOf(id)}` }));
  const toggle = (key: string) =>
    setPicked(picked.includes(key) ? picked.filter((each) => each !== key) : [...picked, key]);
  return (
    <div class="nw-sheet">
      <p>{t("deterrent.help")}</p>
      <div class="nw-spread nw-deterrent">
        {held.map(({ id, key }) => (
          <button
            key={key}
            type="button"
            data-show={id}
            aria-pressed={picked.includes(key)}
            onClick={() => toggle(key)}
          >
            <Card deck={deckOf(talk)} id={id} />
          </button>
        ))}
      </div>
      <ShowButton
        talk={talk}
        cards={held.filter(({ key }) => picked.includes(key)).map(({ id }) => id)}
        close={close}
      />
    </div>
  );
}

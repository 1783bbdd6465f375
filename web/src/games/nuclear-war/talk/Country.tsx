// What table talk adds to a country's plate and to its dossier.
import type { State } from "../../../api/games/nuclear-war";
import { t } from "../../../shell/i18n";
import type { Talk } from "../../../shell/talk";
import { isStamp } from "../../../shell/talk/part";
import { BotName } from "../../../shell/talk/SeatName";
import { StampIcon, Stamps } from "../../../shell/talk/Stamps";
import { Icon } from "../../../shell/ui/Icon";
import { Card } from "../art/Card";
import { findCard } from "../edition";
import { footOf, nameOf } from "../words";
import { deckOf } from "./Deterrent";

interface Props {
  talk: Talk;
  seat: string;
}

/** How many of a country's showings its dossier lists. */
const listed = 3;

export function Marks({ talk, seat }: Props) {
  const leader = talk.leader(seat);
  const said = talk.saying.value.find((line) => line.seat === seat);
  const shown = talk.shown.value[seat]?.at(-1);
  const names = shown?.cards
    .flatMap((id) => findCard(deckOf(talk), id) ?? [])
    .map((card) => (card.kind === "warhead" ? footOf(card) : nameOf(card)));
  return (
    <>
      {leader && (
        <span class="nw-leader">
          <BotName name={leader.name} />
        </span>
      )}
      {said && (
        <span key={said.key} class="nw-speaking" data-stamp={said.kind}>
          {isStamp(said.kind) ? <StampIcon kind={said.kind} /> : <Icon name="chat" />}
        </span>
      )}
      {shown && (
        <span class="nw-on-show">
          <span class="visually-hidden">{t("deterrent.shown", { turn: shown.turn })} </span>
          <Icon name="eye" />
          <b>{names?.join(" · ")}</b> <span aria-hidden="true">{t("deterrent.dated", { turn: shown.turn })}</span>
        </span>
      )}
    </>
  );
}

export function Sheet({ talk, seat, close }: Props & { close(): void }) {
  const leader = talk.leader(seat);
  const shown = talk.shown.value[seat]?.slice(-listed).reverse();
  return (
    <>
      {seat !== talk.speaker.value && <Stamps talk={talk} target={seat} close={close} />}
      {leader && (
        <p>
          <BotName name={leader.name} /> · {leader.temper}
        </p>
      )}
      {shown?.map(({ n, cards, turn }) => (
        <section key={n} class="nw-showing">
          <h3>{t("deterrent.shown", { turn })}</h3>
          <div class="nw-spread">
            {cards.map((id, index) => (
              <Card key={index} deck={deckOf(talk)} id={id} />
            ))}
          </div>
        </section>
      ))}
      {shown && <p class="soft">{t("deterrent.caveat", { turn: (talk.state.value as State).turns })}</p>}
    </>
  );
}

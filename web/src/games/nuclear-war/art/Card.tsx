import "../styles/cards.css";
import { type CardFacts, type Deck, findCard } from "../edition";
import { captionOf, carrierLetter, describeCard, figure, footOf, titleOf } from "../words";
import { BLUE, GOLD, INK, PAPER, RED, TEAL } from "./inks";
import { Citizen, Dove, Sky, Trefoil } from "./motifs";
import { lookOf, PICTURES } from "./pictures";

/** One line of lettering that is narrowed, as a sign painter would, when it is too long for its strip. */
function Lettering({ text, size, strip }: { text: string; size: number; strip: string }) {
  const ems = [...text].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 1 : letter === " " ? 0.22 : 0.5), 0);
  const fit = ems * size > 88 ? { textLength: 88, lengthAdjust: "spacingAndGlyphs" } : {};
  return (
    <svg class={strip} viewBox="0 0 94 24" aria-hidden="true">
      <text x="47" y={12 + size * 0.39} font-size={size} text-anchor="middle" {...fit}>
        {text}
      </text>
    </svg>
  );
}

export function Picture({ card }: { card: CardFacts }) {
  const Drawing = PICTURES[lookOf(card)];
  return (
    <svg class="nw-picture" viewBox="0 0 100 80" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Drawing />
    </svg>
  );
}

function Corner({ card }: { card: CardFacts }) {
  if (card.kind === "carrier") return <span class="nw-corner">{carrierLetter(card.id)}</span>;
  if (card.kind === "warhead") return <span class="nw-corner">−{figure(card.kills)}</span>;
  if (card.kind !== "secret" || !card.peace_only) return null;
  return (
    <span class="nw-corner">
      <svg viewBox="-22 -20 46 34" aria-hidden="true">
        <Dove />
      </svg>
    </span>
  );
}

/** The face of a card of any edition. It is as wide as its parent, and shows its caption from 124 px. */
export function Card({ deck, id, theirs }: { deck: Deck; id: string; theirs?: boolean }) {
  const card = findCard(deck, id);
  if (!card) return <CardBack />;
  return (
    <span class="nw-card" role="img" aria-label={describeCard(card, deck, theirs)}>
      <span class="nw-face" data-kind={card.kind === "secret" && card.top ? "top" : card.kind}>
        <Lettering strip="nw-title" text={titleOf(card)} size={17} />
        <span class="nw-art">
          <Picture card={card} />
          <Corner card={card} />
        </span>
        <span class="nw-caption">
          <span>{captionOf(card)}</span>
        </span>
        <Lettering strip="nw-foot" text={footOf(card, theirs)} size={20} />
      </span>
    </span>
  );
}

export function CardBack() {
  return (
    <span class="nw-card" aria-hidden="true">
      <span class="nw-face">
        <svg class="nw-back" viewBox="0 0 94 134" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
          <Sky ground={INK} rays={RED} x={47} y={67} />
          <path d="M5 5h84v124H5z" fill="none" stroke={GOLD} stroke-width="1.5" />
          <path d="M47 14l7 10H40zM47 120l7-10H40z" fill={GOLD} />
          <circle cx="47" cy="67" r="33" fill={RED} />
          <circle cx="47" cy="67" r="28" fill={GOLD} />
          <Trefoil x={47} y={67} scale={2.4} />
        </svg>
      </span>
    </span>
  );
}

/** A population card: the larger its value, the larger the crowd. */
export function PopulationCard({ value }: { value: number }) {
  const [crowd, ink] =
    value >= 25 ? [5, INK] : value >= 10 ? [4, RED] : value >= 5 ? [3, BLUE] : [Math.min(value, 2), TEAL];
  return (
    <span class="nw-card" role="img" aria-label={figure(value)}>
      <span class="nw-face" data-kind="population">
        <svg class="nw-art" viewBox="0 0 94 104" aria-hidden="true">
          <Sky ground={ink} rays={PAPER} x={47} y={70} />
          {Array.from({ length: crowd }, (_, i) => {
            const offset = i - (crowd - 1) / 2;
            const size = 3.7 - crowd * 0.24 - Math.abs(offset) * 0.2;
            return (
              <Citizen
                key={offset}
                x={47 + offset * (36 - crowd * 3.7)}
                y={96}
                scale={size}
                skirt={i % 2 === 1}
                ink={PAPER}
              />
            );
          })}
        </svg>
        <Lettering strip="nw-foot" text={figure(value)} size={24} />
      </span>
    </span>
  );
}

import { Card } from "../art/Card";
import type { CardFacts } from "../edition";
import type { Table } from "../shapes";
import { effectOf } from "../words";
import { Results } from "./Results";

/** A card that is only being looked at, away from the decision at hand. */
export function CardSheet({ table, card, close }: { table: Table; card: CardFacts; close(): void }) {
  const { edition, layout, talk } = table;
  return (
    <div class="nw-sheet">
      <div class="nw-closeup">
        <Card deck={edition} id={card.id} />
        <p>{effectOf(card, edition)}</p>
      </div>
      {card.kind === "warhead" && <Results edition={edition} layout={layout} warhead={card.id} />}
      {talk?.offer(card.id, close)}
    </div>
  );
}

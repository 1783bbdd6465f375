import { CardBack } from "../art/Card";
import { signed } from "../words";
import type { Beat } from "./beats";

/** What a beat does to one country, shown over its panel: people won or lost, or a card drawn. */
export function Change({ live, seat }: { live?: Beat; seat: string }) {
  if (!live) return null;
  if (live.kind === "draw" && live.data.seat === seat && !live.data.card) {
    return (
      <span key={live.key} class="nw-drawn">
        <CardBack />
      </span>
    );
  }
  const change = live.events
    .filter((event) => event.kind === "gain" || event.kind === "loss")
    .find(({ data }) => data.seat === seat);
  const amount = change?.data.amount;
  if (!amount) return null;
  return (
    <span key={live.key} class="nw-change" data-kind={change.kind} aria-hidden="true">
      {signed(change.kind === "gain" ? amount : -amount)}
    </span>
  );
}

import { hasLost } from "../coach/EndLink";
import { goBack } from "../coach/goBack";
import { t } from "../i18n";
import { knownTables } from "../memory";
import { rematch } from "../table/again";
import type { Session } from "../table/session";
import { Button, LinkButton } from "../ui/Button";
import { type useAction, useLoaded } from "../ui/hooks";
import { describe, isOnSide, isRematch, loadOffers, type Offer, takeOffer } from "./offers";
import { tableAfter } from "./results";
import "./next.css";

interface Props {
  session: Session;
  action: ReturnType<typeof useAction>;
  /** That of the first way. */
  look: string;
}

/** The ways to play once more, the best first. */
export function PlayAgain({ session, action: { busy, run }, look }: Props) {
  const { id, seat, view } = session.feed.value;
  const loaded = useLoaded(() => loadOffers(session), [id]);
  const proposed = view.table.rematch;
  // A button that changed under the finger would start the wrong game.
  if (!loaded.value && !loaded.error) return <div class="next-waiting" />;

  const next = tableAfter(id);
  if (loaded.value?.length && next && !busy && Object.hasOwn(knownTables.value, next)) {
    return (
      <LinkButton look={look} icon="again" href={`/t/${next}`}>
        {t("next.go_on")}
      </LinkButton>
    );
  }
  const offers = (!proposed && loaded.value) || [];
  const { client } = session;
  const againstBots = view.table.seats.filter(({ kind }) => kind === "human").length === 1;
  // A rematch changes sides, and a game that was taken up part of the way through gets no offers.
  const retry =
    againstBots && hasLost(session) && !client.seatsAlike && !offers.some((offer) => isOnSide(session, offer, seat));
  const offerButton = (offer: Offer, index: number) => (
    <Button
      key={offer.kind}
      look={`next-offer ${index === 0 ? look : ""}`}
      off={busy}
      onClick={() => run(() => takeOffer(session, offer))}
    >
      {t(`next.${offer.kind}`)} <small>{describe(session, offer, offers)}</small>
    </Button>
  );
  return (
    <>
      {offers.map(offerButton)}
      {retry && seat && (
        <Button look="next-offer" off={busy} onClick={() => run(() => goBack(view.table, 0))}>
          {t("next.same_side", { seat: client.seatLabel(seat) })}
        </Button>
      )}
      {(seat || proposed) && !offers.some((offer) => isRematch(session, offer)) && (
        <Button
          look={proposed && seat ? "primary" : offers.length > 0 ? "" : look}
          icon="again"
          off={busy}
          onClick={() => run(() => rematch(session))}
        >
          {t(!proposed ? "end.rematch" : seat ? "end.join_rematch" : "end.watch_rematch")}
        </Button>
      )}
    </>
  );
}

import { useEffect, useRef } from "preact/hooks";
import { coverOf } from "../games";
import { t } from "../i18n";
import { seatColour } from "../stage/show";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { Offline } from "./Banners";
import type { Session } from "./session";

/** Stands in for the whole table while a shared screen changes hands, so that nothing secret is in the page. */
export function Cover({ session }: { session: Session }) {
  const show = session.show.value;
  const due = session.due.value;
  const Poster = coverOf(show.game)?.Poster;
  const nameOf = (seat: string | null) => ({ name: show.setting.seatName(seat ?? "") });
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading takes the focus, not the button, so that a key still held down shows nobody's cards.
  useEffect(() => heading.current?.focus(), [due]);
  return (
    <Page size="narrow">
      <div class="cover" data-status="covered">
        <Offline session={session} />
        <div class="poster" aria-hidden="true" style={{ borderColor: seatColour(show, due?.seat ?? "") }}>
          {Poster && <Poster />}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          {due ? t("cover.pass", nameOf(due.seat)) : t("cover.who")}
        </h1>
        <p class="soft">{t("cover.look_away")}</p>
        {due && (
          <Button look="primary" icon="eye" onClick={() => session.uncover(due)}>
            {t("cover.show", nameOf(due.seat))}
          </Button>
        )}
        <div class="row">
          {session.feeds
            .filter((feed) => feed !== due)
            .map((feed) => (
              <Button key={feed.seat} look={due && "quiet"} onClick={() => session.uncover(feed)}>
                {t("cover.other", nameOf(feed.seat))}
              </Button>
            ))}
        </div>
      </div>
    </Page>
  );
}

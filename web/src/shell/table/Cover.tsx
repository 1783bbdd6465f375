import { useEffect, useRef, useState } from "preact/hooks";
import { api, atTable, call } from "../../api/client";
import type { Step } from "../game";
import { coverOf } from "../games";
import { t } from "../i18n";
import { linesOf, seatColour } from "../stage/show";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { Page } from "../ui/Page";
import { Offline } from "./Banners";
import type { Feed } from "./feed";
import type { Session } from "./session";

/** The cover falls by itself, perhaps under a finger, so for this many milliseconds nothing lifts it. */
const settlingTime = 500;
const newsSteps = 30;
const newsLines = 5;

/** How many moves each session's earlier covers have told of. */
const told = new WeakMap<Session, number>();

/** What has happened since the last cover, as the server tells it to a spectator. */
function PublicNews({ session }: { session: Session }) {
  const { id, view } = session.feed.value;
  const [since] = useState(told.get(session) ?? 0);
  const query = { from: Math.max(0, view.moves - newsSteps), to: view.moves };
  const news = useLoaded(
    () => call(api.GET("/api/tables/{id}/history", atTable(id, undefined, query))),
    [view.version],
  );
  useEffect(() => {
    if (news.value) told.set(session, view.moves);
  }, [news.value]);
  const show = session.show.value;
  const onlooker = { ...show, setting: { ...show.setting, seat: null } };
  const lines: string[] = [];
  // Whole steps, since a line may lean on the one before it.
  for (const step of [...((news.value?.steps ?? []) as Step[])].reverse()) {
    if (lines.length >= newsLines || step.n <= since) break;
    const events = step.events.filter((event) => !show.client.isRoutine?.(event));
    lines.unshift(...linesOf(onlooker, { ...step, events }).filter((line) => typeof line === "string"));
  }
  if (lines.length === 0) return null;
  return (
    <section class="panel cover-news" aria-labelledby="cover-news">
      <h2 id="cover-news">{t("cover.news")}</h2>
      <ol class="plain-list">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
    </section>
  );
}

/** Stands in for the whole table while a shared screen changes hands, so that nothing secret is in the page. */
export function Cover({ session }: { session: Session }) {
  const show = session.show.value;
  const due = session.due.value;
  const Poster = coverOf(show.game)?.Poster;
  const nameOf = ({ seat }: Feed) => ({ name: show.setting.seatName(seat ?? "") });
  const heading = useRef<HTMLHeadingElement>(null);
  const [settled, setSettled] = useState<{ due?: Feed }>();
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    // The heading takes the focus, not the button, so that a key still held down shows nobody's cards.
    heading.current?.focus();
    setAsking(false);
    const timer = setTimeout(() => setSettled({ due }), settlingTime);
    return () => clearTimeout(timer);
  }, [due]);
  const off = !settled || settled.due !== due;
  const others = session.feeds
    .filter((feed) => feed !== due)
    .map((feed) => (
      <Button key={feed.seat} off={off} onClick={() => session.uncover(feed)}>
        {t("cover.other", nameOf(feed))}
      </Button>
    ));
  return (
    <Page size="narrow">
      <div class="cover" data-status="covered">
        <Offline session={session} />
        <div class="poster" aria-hidden="true" style={{ borderColor: seatColour(show, due?.seat ?? "") }}>
          {Poster && <Poster />}
        </div>
        <h1 ref={heading} tabIndex={-1}>
          {due ? t("cover.pass", nameOf(due)) : t("cover.who")}
        </h1>
        <p class="soft">{t("cover.look_away")}</p>
        {due ? (
          <Button look="primary" icon="eye" off={off} onClick={() => session.uncover(due)}>
            {t("cover.show", nameOf(due))}
          </Button>
        ) : (
          <div class="row">{others}</div>
        )}
        {due && others.length > 0 && (
          <Button look="quiet" off={off} onClick={() => setAsking(true)}>
            {t("cover.someone_else")}
          </Button>
        )}
        <PublicNews session={session} />
      </div>
      {asking && (
        <Dialog title={t("cover.who")} onClose={() => setAsking(false)}>
          <p>{t("cover.own_name")}</p>
          <div class="stack">{others}</div>
        </Dialog>
      )}
    </Page>
  );
}

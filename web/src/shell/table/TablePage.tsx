import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { coverOf } from "../games";
import { addCatalogue, language, t } from "../i18n";
import { heldSeats, knownTables, moveSeat } from "../memory";
import { address, fragment } from "../router";
import { useTableSounds } from "../sound/useTableSounds";
import { finishClaims } from "../start";
import { PendingPage } from "../ui/Failure";
import { useLoaded, useTitle } from "../ui/hooks";
import { useWakeLock } from "../ui/wakeLock";
import { Cover } from "./Cover";
import { dropSecrets, fetchOwnSeats, isBadToken, openTable, preload, reopen, reopenings, takeSecrets } from "./open";
import type { Session } from "./session";
import { Table } from "./Table";
import "./table.css";

const catalogue = import.meta.glob("./locales/*.json");

/** Follows the seats held here when one is moved, taken away or given a new token. */
function useSeatChanges({ feeds }: Session) {
  const lost = feeds.some((feed) => isBadToken(feed.refusal.value) && !feed.leaving);
  useEffect(() => {
    if (lost) reopen();
  }, [lost, feeds]);
  useEffect(() => {
    for (const { id, token, seat } of feeds) {
      const held = heldSeats(id).find((each) => each.token === token);
      if (held && seat && held.seat !== seat) moveSeat(id, held.seat, seat);
    }
  }, [feeds.map(({ view }) => view.seat).join(), feeds]);
}

function Room({ session }: { session: Session }) {
  const { game, started, party, big_screen, evening } = session.room.value;
  useWakeLock(Boolean(party || big_screen) && !evening?.ended);
  const title = coverOf(game)?.title[language.value] ?? game;
  // Where all screens keep in step, the title must not know sooner who is to retaliate.
  const yours = party?.in_step && !document.hidden ? session.interactive.value : session.due.value;
  useTitle(yours ? `● ${t("standing.your_turn")} · ${title}` : title);
  const { seat } = session.feed.value;
  // Until it is used an invitation stays in the address, so that a chat app's "open in browser" keeps it.
  useEffect(() => {
    if (seat || started) dropSecrets();
  }, [seat, started]);
  const refusal = session.feed.value.refusal.value;
  useSeatChanges(session);
  useTableSounds(session);
  if (refusal) return <PendingPage of={{ error: isBadToken(refusal) ? undefined : refusal }} />;
  if (!started && session.online) return <session.online.WaitingRoom session={session} />;
  return session.covered.value ? <Cover session={session} /> : <Table session={session} />;
}

function Opened({ id }: { id: string }) {
  const [opened, setOpened] = useState<{ session?: Session; error?: unknown }>({});
  // Taking a seat, in this tab or another, opens the table anew.
  const seats = useMemo(() => JSON.stringify(heldSeats(id)), [knownTables.value]);
  useLayoutEffect(() => {
    const opening = openTable(id);
    let wanted = true;
    opening.then(
      (session) => wanted && setOpened({ session }),
      (error) => wanted && setOpened({ error }),
    );
    return () => {
      wanted = false;
      opening.then(
        (session) => session.close(),
        () => undefined,
      );
    };
  }, [seats, reopenings.value]);
  return opened.session ? (
    <Room key={opened.session.feeds.map(({ token }) => token).join()} session={opened.session} />
  ) : (
    <PendingPage of={opened} />
  );
}

export default function TablePage({ id }: { id: string }) {
  const arrived = useLoaded(async () => {
    preload(id);
    await Promise.all([takeSecrets(id), addCatalogue(catalogue), fragment().has("token") || fetchOwnSeats(id)]);
    await finishClaims(id);
    return true;
  }, [address.value]);
  return arrived.value ? <Opened id={id} /> : <PendingPage of={arrived} />;
}

import { SendButton } from "../links/SendLink";
import { fetchRecord } from "../review/record";
import type { Session } from "./session";

/** A running game's link opens at its last move, and a finished one's at the start. */
export function SendGame({ session }: { session: Session }) {
  const { id, view } = session.feed.value;
  return (
    <SendButton
      game={view.table.game}
      content={async () => ({ record: await fetchRecord(id) })}
      query={view.over ? "" : `?move=${view.moves}`}
      running={!view.over}
    />
  );
}

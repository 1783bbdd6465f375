import { SendButton } from "../links/SendLink";
import { fetchRecord } from "../review/record";
import type { Session } from "./session";

export function SendGame({ session }: { session: Session }) {
  const { id, view } = session.feed.value;
  return (
    <SendButton game={view.table.game} content={async () => ({ record: await fetchRecord(id) })} running={!view.over} />
  );
}

import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Pending } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import type { Session } from "./session";

async function load() {
  const part = await import("../screen/join/SetUp");
  await part.loadJoinWords();
  return part;
}

/** A table's entry for the big screen, which is fetched only when it is opened. */
export function BigScreenDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const part = useLoaded(load, []);
  return (
    <Dialog title={t("table.big_screen")} onClose={onClose}>
      {part.value ? <part.value.SetUp session={session} /> : <Pending of={part} />}
    </Dialog>
  );
}

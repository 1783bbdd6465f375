import { t } from "../i18n";
import { knownTables } from "../memory";
import { paragraph } from "../phrases";
import type { Session } from "../table/session";
import { Failure } from "../ui/Failure";
import { Toggle } from "../ui/fields";
import { useAction, useLoaded } from "../ui/hooks";
import { goesElsewhere, NoPush, obstacle, subscribe, unsubscribe } from "./push";

/** Offers a notification whenever it is this browser's turn. It is on only while the server can send one. */
export function PushToggle({ session }: { session: Session }) {
  const { id, view } = session.feed.value;
  const { error, run } = useAction();
  const cannot = obstacle();
  const elsewhere = useLoaded(() => goesElsewhere(view.push_id), [view.push_id]).value;
  if (cannot) {
    return <p class="soft fine-print">{paragraph(t(cannot), t("push.title_instead"))}</p>;
  }

  async function turnOn() {
    if ((await Notification.requestPermission()) !== "granted") throw new NoPush("push.blocked");
    await subscribe(id, view.push === "gone");
  }

  const wanted = Boolean(knownTables.value[id]?.push);
  const blocked = wanted && Notification.permission === "denied";
  const state = elsewhere ? "elsewhere" : view.push;
  const fault = wanted && state && state !== "on" ? `push.${state}` : undefined;
  const reason = error instanceof NoPush ? error.message : blocked ? "push.blocked" : fault;
  return (
    <>
      <Toggle
        label={t("push.label")}
        help={reason && t(reason)}
        value={wanted && !blocked && Boolean(state) && state !== "gone" && !elsewhere}
        onChange={(on) => run(on ? turnOn : () => unsubscribe(id))}
      />
      <Failure error={error instanceof NoPush ? undefined : error} />
    </>
  );
}

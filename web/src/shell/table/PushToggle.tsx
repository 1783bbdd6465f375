import { useState } from "preact/hooks";
import { api, call } from "../../api/client";
import { language, t } from "../i18n";
import { knownTables, rememberTable } from "../memory";
import { Failure } from "../ui/Failure";
import { Toggle } from "../ui/fields";
import { useAction } from "../ui/hooks";
import type { Session } from "./session";

const supported = () => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

/** Returns this browser's subscription, or null if its owner or its maker will not allow one. */
async function subscription(key: string) {
  try {
    await navigator.serviceWorker.register(`/sw.js?language=${language.peek()}`);
    const { pushManager } = await navigator.serviceWorker.ready;
    const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    const made = await subscribe().catch(async () => {
      // One made for another key, before the server lost its database, stands in the way.
      await (await pushManager.getSubscription())?.unsubscribe();
      return subscribe();
    });
    const { endpoint = "", keys } = made.toJSON();
    return { endpoint, keys: { p256dh: keys?.p256dh ?? "", auth: keys?.auth ?? "" } };
  } catch {
    return null;
  }
}

/** Offers a notification whenever it is this browser's turn. */
export function PushToggle({ session }: { session: Session }) {
  const { id } = session.feed.value;
  const [blocked, setBlocked] = useState(false);
  const { error, run } = useAction();
  if (!supported()) return <p class="soft fine-print">{t("push.unsupported")}</p>;

  async function turnOn() {
    const permitted = (await Notification.requestPermission()) === "granted";
    const body = permitted && (await subscription((await call(api.GET("/api/push"))).key));
    setBlocked(!body);
    if (!body) return;
    for (const feed of session.feeds) await call(api.POST("/api/tables/{id}/push", { ...feed.at, body }));
    rememberTable(id, { push: true });
  }

  async function turnOff() {
    for (const feed of session.feeds) await call(api.DELETE("/api/tables/{id}/push", feed.at));
    rememberTable(id, { push: false });
  }

  return (
    <>
      <Toggle
        label={t("push.label")}
        help={blocked ? t("push.blocked") : undefined}
        value={knownTables.value[id]?.push ?? false}
        onChange={(on) => run(on ? turnOn : turnOff)}
      />
      <Failure error={error} />
    </>
  );
}

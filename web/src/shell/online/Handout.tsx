import { api, call, loadOffer } from "../../api/client";
import { inChatApp } from "../apps";
import { language, t } from "../i18n";
import { Pending } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { ShareLink } from "../ui/ShareLink";
import "./online.css";

const loopback = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** A link for another device, as text and as a QR code. `link` is an address within the product. */
export function Handout({ label, link }: { label: string; link: string }) {
  const made = useLoaded(async () => {
    // A host who browses on loopback must not hand out that address.
    const shared = loopback.test(location.hostname) && (await loadOffer()).share_url;
    const whole = new URL(link, shared || location.origin);
    // LINE then opens it in the phone's own browser, which keeps seats and shows notifications.
    if (language.peek() === "ja" || inChatApp) whole.searchParams.set("openExternalBrowser", "1");
    const url = whole.href;
    return { url, code: await call(api.POST("/api/qr", { body: { text: url } })) };
  }, [link]);
  if (!made.value) return <Pending of={made} />;
  const { url, code } = made.value;
  return (
    <div class="handout">
      <svg class="qr" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={t("share.qr")}>
        <path d={code.path} />
      </svg>
      <div class="stack">
        <ShareLink label={label} url={url} />
        {loopback.test(new URL(url).hostname) && (
          <p class="note">
            {t("share.loopback")} <code>sandtable serve --listen :8080</code>
          </p>
        )}
      </div>
    </div>
  );
}

import { t } from "../i18n";
import { Pending } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { ShareLink } from "../ui/ShareLink";
import { isLoopback, makeHandout, QrCode } from "./share";
import "./online.css";

/** A link for another device, as text and as a QR code. `link` is an address within the product. */
export function Handout({ label, link }: { label: string; link: string }) {
  const made = useLoaded(() => makeHandout(link), [link]);
  if (!made.value) return <Pending of={made} />;
  const { url, code } = made.value;
  return (
    <div class="handout">
      <QrCode code={code} label={t("share.qr")} />
      <div class="stack">
        <ShareLink label={label} url={url} />
        {isLoopback(url) && (
          <p class="note">
            {t("share.loopback")} <code>sandtable serve --listen :8080</code>
          </p>
        )}
      </div>
    </div>
  );
}

// Addresses for other devices, and their QR codes.
import { api, call, loadOffer } from "../../api/client";
import { inChatApp } from "../apps";
import { language } from "../i18n";

export const isLoopback = (url: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);

/** `link` is an address within the product. A host who browses on loopback must not hand out that address. */
export async function sharedAddress(link: string): Promise<URL> {
  const shared = isLoopback(location.href) && (await loadOffer()).share_url;
  return new URL(link, shared || location.origin);
}

export async function makeHandout(link: string) {
  const whole = await sharedAddress(link);
  // LINE then opens it in the phone's own browser, which keeps seats and shows notifications.
  if (language.peek() === "ja" || inChatApp) whole.searchParams.set("openExternalBrowser", "1");
  const url = whole.href;
  return { url, code: await call(api.POST("/api/qr", { body: { text: url } })) };
}

export const QrCode = ({ code, label }: { code: Awaited<ReturnType<typeof makeHandout>>["code"]; label: string }) => (
  <svg class="qr" viewBox={`0 0 ${code.size} ${code.size}`} role="img" aria-label={label}>
    <path d={code.path} />
  </svg>
);

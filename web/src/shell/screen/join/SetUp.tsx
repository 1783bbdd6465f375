import { onDevice } from "../../../api/transport";
import { t } from "../../i18n";
import { sharedAddress } from "../../online/share";
import { hrefOf } from "../../router";
import type { Session } from "../../table/session";
import { Pending } from "../../ui/Failure";
import { useLoaded } from "../../ui/hooks";
import { ShareLink } from "../../ui/ShareLink";
import { screenAddress } from "../address";
import { fetchCode } from "../code";
import { screenNearby } from "../nearby";
import "./join.css";

export { loadJoinWords } from "./words";

function ShortCode({ id, screenKey }: { id: string; screenKey: string }) {
  const short = useLoaded(() => fetchCode(id, screenKey, (tries) => tries < 4), [id]);
  if (!short.value) return <Pending of={short} />;
  return (
    <div>
      <p>{t("join.on_television", { page: short.value.page, button: t("join.as_screen") })}</p>
      <p class="join-code">{short.value.code}</p>
    </div>
  );
}

/** The ways to put a table on a big screen. */
export function SetUp({ session }: { session: Session }) {
  const { id, screen_key, started, big_screen } = session.room.value;
  const address = screenAddress(id, screen_key);
  const link = useLoaded(async () => (onDevice ? undefined : sharedAddress(address)), [address]).value;
  return (
    <div class="stack">
      <p>{t("join.about")}</p>
      {(big_screen || screenNearby.value) && (
        <p class="note" role="status">
          {t("join.connected")}
        </p>
      )}
      {!started && screen_key && !onDevice && <ShortCode id={id} screenKey={screen_key} />}
      {link && (
        <>
          <p>{t("join.by_link")}</p>
          <ShareLink label={t("join.link")} url={link.href} />
        </>
      )}
      <a class="button" href={hrefOf(address)} target="_blank" rel="noopener">
        {t("join.here")}
      </a>
    </div>
  );
}

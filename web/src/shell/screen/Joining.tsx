import { useEffect, useRef } from "preact/hooks";
import { persist } from "../../api/client";
import { onDevice } from "../../api/transport";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { isLoopback, makeHandout, QrCode } from "../online/share";
import { playSound } from "../sound/speaker";
import type { Session } from "../table/session";
import { explain } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { fetchCode } from "./code";
import type { ScreenPart } from "./part";

function Invitation({ id, screenKey }: { id: string; screenKey: string }) {
  const here = useRef(true);
  useEffect(
    () => () => {
      here.current = false;
    },
    [],
  );
  const { value, error } = useLoaded(async () => {
    const wanted = () => here.current;
    const short = await fetchCode(id, screenKey, wanted);
    return { short, ...(await persist(() => makeHandout(`/t/${id}#invite=${short.invite}`), wanted)) };
  }, [id, screenKey]);
  if (!value) return <p class="tv-paper tv-invitation">{error ? explain(error) : t("ui.loading")}</p>;
  return (
    <div class="tv-paper tv-invitation">
      <h2>{t("screen.scan")}</h2>
      <QrCode code={value.code} label={t("screen.qr")} />
      <p>
        {t("screen.or_type")} <strong class="tv-address">{value.short.page}</strong>
      </p>
      <p class="tv-code">{value.short.code}</p>
      {isLoopback(value.url) && (
        <p class="tv-small">
          {t("screen.loopback")} <code>sandtable serve --listen :8080</code>
        </p>
      )}
    </div>
  );
}

/** A table before its game starts: the way in, and who has come. */
export function Joining({ session, part, screenKey }: { session: Session; part: ScreenPart; screenKey?: string }) {
  const { id, game, seats } = session.room.value;
  const { client, setting } = session.show.value;
  const open = seats.filter(({ kind }) => kind === "open").length;
  const wasOpen = useRef(open);
  useEffect(() => {
    if (open < wasOpen.current) playSound("stamp");
    wasOpen.current = open;
  }, [open]);
  return (
    <div class="tv-joining">
      <div class="tv-guests">
        <h1 class="tv-title">{coverOf(game)?.title[language.value]}</h1>
        <ul class="plain-list" aria-label={t("screen.players")}>
          {seats.map(({ seat, kind, joined }) => {
            const label = client.seatLabel(seat);
            const name = kind === "open" ? t("seat.open") : setting.seatName(seat);
            return (
              <li key={`${seat} ${joined}`} class="tv-paper" data-kind={kind}>
                <part.Emblem seat={seat} />
                <strong>{name}</strong>
                {kind === "bot" && <span class="tv-badge">{t("seat.bot")}</span>}
                {name !== label && <span>{label}</span>}
              </li>
            );
          })}
        </ul>
        <p class="tv-strip">{t("screen.seats_left", { count: open })}</p>
      </div>
      {screenKey && !onDevice && <Invitation id={id} screenKey={screenKey} />}
    </div>
  );
}

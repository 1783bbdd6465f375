import { useEffect, useRef, useState } from "preact/hooks";
import { api, atTable, call, loadOffer, type Schemas } from "../../api/client";
import { t } from "../i18n";
import { knownTable, rememberTable } from "../memory";
import { discard, outbox, post } from "../outbox/outbox";
import { Scroller } from "../stage/Log";
import { type Notice, notice, notify, say } from "../stage/show";
import { Button } from "../ui/Button";
import { Pending } from "../ui/Failure";
import { announce } from "../ui/feedback";
import { useLoaded } from "../ui/hooks";
import { useUnsent } from "../unsent";
import type { Feed } from "./feed";
import { isMuted, MuteToggles } from "./Mute";
import type { Session } from "./session";

type Line = Schemas["ChatLine"];

const lineShownFor = 10_000;
const pageLines = 100;

/** A line covers part of the board, and can still be read in the chat or the log, so it goes by itself. */
export function showBriefly(line: Notice) {
  notify(line);
  setTimeout(() => {
    if (notice.peek() === line) notice.value = null;
  }, lineShownFor);
}

/** Counts the lines said while the chat was out of sight, or the player away, and tells of each new one. */
export function useUnreadChat(session: Session, visible: boolean, open?: () => void): number {
  const { id, seat, view } = session.feed.value;
  const last = view.chat?.at(-1);
  const count = last?.n ?? 0;
  const read = useRef(seat ? (knownTable(id).chat ?? 0) : count);
  const told = useRef(count);
  const matters = (line: Line) =>
    !session.feeds.some((feed) => feed.seat === line.seat) && !isMuted(session, line.seat);
  const unread = visible ? 0 : (view.chat ?? []).filter((line) => line.n > read.current && matters(line)).length;
  if (unread === 0) read.current = count;
  useEffect(() => {
    if (seat && read.current > (knownTable(id).chat ?? 0)) rememberTable(id, { chat: read.current });
  }, [read.current]);
  useEffect(() => {
    if (!last || count <= told.current || !matters(last)) return;
    told.current = count;
    const text = session.show.peek().setting.seatName(last.seat) + t("ui.colon") + last.text;
    if (visible || (notice.peek()?.kind ?? "news") !== "news") announce(text);
    else showBriefly({ kind: "news", text, lasting: true, action: open && { label: t("chat.reply"), run: open } });
  }, [count]);
  return unread;
}

/** A view has only the latest lines. Earlier ones take their place, a page at a time. */
function usePages(feed: Feed) {
  const [before, setBefore] = useState<number>();
  const page = useLoaded(
    async () => (before ? call(api.GET("/api/tables/{id}/chat", atTable(feed.id, undefined, { before }))) : undefined),
    [before],
  );
  const lines = before ? (page.value?.lines ?? []) : (feed.view.chat ?? []);
  const earlier = lines.length >= pageLines && lines[0] && lines[0].n > 1 ? lines[0].n : undefined;
  return { lines, page, before, earlier, setBefore };
}

export function Chat({ session }: { session: Session }) {
  const feed = session.feed.value;
  const { seatName } = session.show.value.setting;
  const { lines, page, before, earlier, setBefore } = usePages(feed);
  const heard = lines.filter(({ seat }) => !isMuted(session, seat));
  const [typed = "", setTyped] = useUnsent<string>(feed.place, "chat");
  const offer = useLoaded(loadOffer, []);
  const unsaid = outbox.value.flatMap(({ key, table, seat, request, refusal }) =>
    table === feed.id && request.kind === "chat" && !feed.view.chat?.some((line) => line.key === key)
      ? [{ key, seat, text: request.text, refusal }]
      : [],
  );
  function send(event: Event) {
    event.preventDefault();
    if (!typed.trim() || !feed.seat) return;
    void post(feed.id, feed.seat, { kind: "chat", text: typed });
    setTyped(undefined);
    setBefore(undefined);
  }
  function takeBack(key: string, text: string) {
    setTyped(text + typed);
    discard(key);
  }
  return (
    <div class="chat">
      <Scroller label={t("chat.title")} page={lines.length > 0 ? before : undefined}>
        {earlier && (
          <Button look="quiet" icon="back" onClick={() => setBefore(earlier)}>
            {t("chat.earlier")}
          </Button>
        )}
        {before && !page.value && <Pending of={page} />}
        {!before && lines.length + unsaid.length === 0 && <p class="soft">{t("chat.empty")}</p>}
        {heard.map(({ n, seat, text }) => (
          <p key={n}>
            <strong>
              <bdi>{seatName(seat)}</bdi>
            </strong>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
        {unsaid.map(({ key, seat, text, refusal }) => (
          <p key={key} class="unsaid">
            <strong>
              <bdi>{seatName(seat)}</bdi>
            </strong>{" "}
            <bdi>{text}</bdi>{" "}
            <small role={refusal && "alert"}>{refusal ? say(session.show.value, refusal) : t("chat.sending")}</small>
            {refusal && (
              <Button look="quiet" onClick={() => takeBack(key, text)}>
                {t("chat.edit")}
              </Button>
            )}
          </p>
        ))}
        {before && (
          <Button look="quiet" icon="next" onClick={() => setBefore(undefined)}>
            {t("chat.latest")}
          </Button>
        )}
        {lines.some((line) => !session.feeds.some(({ seat }) => seat === line.seat)) && (
          <details class="folded">
            <summary>{t(heard.length < lines.length ? "chat.muted" : "chat.mute_someone")}</summary>
            <MuteToggles session={session} />
          </details>
        )}
      </Scroller>
      {feed.seat && (
        <form onSubmit={send}>
          <input
            class="input"
            aria-label={t("chat.message")}
            placeholder={t("chat.message")}
            enterkeyhint="send"
            maxLength={offer.value?.max_chat}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value || undefined)}
          />
          <button type="submit" class="button">
            {t("chat.send")}
          </button>
        </form>
      )}
    </div>
  );
}

import { useEffect, useRef } from "preact/hooks";
import { loadOffer } from "../../api/client";
import { t } from "../i18n";
import { discard, outbox, post } from "../outbox/outbox";
import { Scroller } from "../stage/Log";
import { type Notice, notice, notify, say } from "../stage/show";
import { Button } from "../ui/Button";
import { announce } from "../ui/feedback";
import { useLoaded } from "../ui/hooks";
import { useUnsent } from "../unsent";
import type { Session } from "./session";

const lineShownFor = 10_000;

/** A line covers part of the board, and can still be read in the chat, so it goes by itself. */
function showBriefly(line: Notice) {
  notify(line);
  setTimeout(() => {
    if (notice.peek() === line) notice.value = null;
  }, lineShownFor);
}

/** Counts the lines said while the chat was out of sight, and tells of each new one. */
export function useUnreadChat(session: Session, visible: boolean, open?: () => void): number {
  const { view } = session.feed.value;
  const last = view.chat?.at(-1);
  const count = last?.n ?? 0;
  const read = useRef(count);
  const told = useRef(count);
  if (visible) read.current = count;
  useEffect(() => {
    if (!last || count <= told.current || last.seat === view.seat) return;
    told.current = count;
    const text = session.show.peek().setting.seatName(last.seat) + t("ui.colon") + last.text;
    if (visible || (notice.peek()?.kind ?? "news") !== "news") announce(text);
    else showBriefly({ kind: "news", text, lasting: true, action: open && { label: t("chat.reply"), run: open } });
  }, [count]);
  return count - read.current;
}

export function Chat({ session }: { session: Session }) {
  const feed = session.feed.value;
  const { seatName } = session.show.value.setting;
  const lines = feed.view.chat ?? [];
  const [typed = "", setTyped] = useUnsent<string>(feed.place, "chat");
  const offer = useLoaded(loadOffer, []);
  const unsaid = outbox.value.flatMap(({ key, table, seat, request, refusal }) =>
    table === feed.id && request.kind === "chat" && !lines.some((line) => line.key === key)
      ? [{ key, seat, text: request.text, refusal }]
      : [],
  );
  function send(event: Event) {
    event.preventDefault();
    if (!typed.trim() || !feed.seat) return;
    void post(feed.id, feed.seat, { kind: "chat", text: typed });
    setTyped(undefined);
  }
  function takeBack(key: string, text: string) {
    setTyped(text + typed);
    discard(key);
  }
  return (
    <div class="chat">
      <Scroller label={t("chat.title")}>
        {lines.length + unsaid.length === 0 && <p class="soft">{t("chat.empty")}</p>}
        {lines.map(({ n, seat, text }) => (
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

import { useEffect, useRef, useState } from "preact/hooks";
import { api, call, loadOffer } from "../../api/client";
import { t } from "../i18n";
import { Scroller } from "../stage/Log";
import { notice, notify } from "../stage/show";
import { Failure } from "../ui/Failure";
import { announce } from "../ui/feedback";
import { useAction, useLoaded } from "../ui/hooks";
import type { Session } from "./session";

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
    if (visible || notice.peek()?.kind === "hint") announce(text);
    else notify({ kind: "news", text, action: open && { label: t("chat.reply"), run: open } });
  }, [count]);
  return count - read.current;
}

export function Chat({ session }: { session: Session }) {
  const feed = session.feed.value;
  const { seatName } = session.show.value.setting;
  const lines = feed.view.chat ?? [];
  const [draft, setDraft] = useState("");
  const sending = useAction();
  const offer = useLoaded(loadOffer, []);
  function send(event: Event) {
    event.preventDefault();
    if (!draft.trim()) return;
    void sending.run(async () => {
      await call(api.POST("/api/tables/{id}/chat", { ...feed.at, body: { text: draft } }));
      setDraft((typed) => (typed.startsWith(draft) ? typed.slice(draft.length) : typed));
    });
  }
  return (
    <div class="chat">
      <Scroller label={t("chat.title")}>
        {lines.length === 0 && <p class="soft">{t("chat.empty")}</p>}
        {lines.map(({ n, seat, text }) => (
          <p key={n}>
            <strong>
              <bdi>{seatName(seat)}</bdi>
            </strong>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </Scroller>
      <Failure error={sending.error} />
      {feed.seat && (
        <form onSubmit={send}>
          <input
            class="input"
            aria-label={t("chat.message")}
            placeholder={t("chat.message")}
            enterkeyhint="send"
            maxLength={offer.value?.max_chat}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button type="submit" class="button">
            {t("chat.send")}
          </button>
        </form>
      )}
    </div>
  );
}

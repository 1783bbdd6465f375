import { t } from "../i18n";
import { type Stamp, stamps } from "./part";
import type { Talk } from "./talk";
import "./talk.css";

const drawings: Record<Stamp, string> = {
  threat: "M4 15a6 6 0 1 0 12 0 6 6 0 1 0-12 0M14 10l4-4M18 2v1M22 6h-1M21 3l-.5.5",
  plea: "M12 3c4 6 6 8 6 12a6 6 0 0 1-12 0c0-4 2-6 6-12",
  peace: "M4 21C8 13 12 9 20 4M9 13C5 11 5 8 6 5c3 2 4 5 3 8M12 10c0 4 3 6 7 5-1-3-3-5-7-5",
  accusation: "M3 10v4h4l11 5V5L7 10zM8 15l1 5M21 10v4",
};

export function StampIcon({ kind }: { kind: Stamp }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={drawings[kind]} />
    </svg>
  );
}

/** The four things that can be said to a seat with one tap. */
export function Stamps({ talk, target, close }: { talk: Talk; target: string; close(): void }) {
  const speaker = talk.speaker.value;
  if (!speaker) return null;
  const stamp = (kind: Stamp) => {
    void talk.session.attempt(() => talk.say(speaker, { kind, target }));
    close();
  };
  return (
    <fieldset class="talk-stamps" aria-label={t("talk.to", { name: talk.nameOf(target) })}>
      {stamps.map((kind) => (
        <button key={kind} type="button" class="button" data-stamp={kind} onClick={() => stamp(kind)}>
          <StampIcon kind={kind} />
          {t(`talk.${kind}`)}
        </button>
      ))}
    </fieldset>
  );
}

import { t } from "../i18n";
import { type Stamp, stamps } from "./part";
import type { Talk } from "./talk";
import "./talk.css";

const drawings: Record<Stamp, string> = {
  threat: "M12 2c3 3 4 6 4 10v5H8v-5c0-4 1-7 4-10M8 13l-4 4v3l4-3M16 13l4 4v3l-4-3M12 20v2",
  plea: "M12 3c4 6 6 8 6 12a6 6 0 0 1-12 0c0-4 2-6 6-12",
  peace: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 3v18M6 18l6-6 6 6",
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

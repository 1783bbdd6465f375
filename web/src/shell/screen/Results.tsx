import { useEffect, useMemo, useRef } from "preact/hooks";
import { language, listOf, t } from "../i18n";
import { Podium, podiumTitle, Scores } from "../party/Scores";
import { standingsOf } from "../party/standings";
import { playSound } from "../sound/speaker";
import type { Session } from "../table/session";
import { castOf } from "./cast";
import type { Award, ScreenPart } from "./part";
import { stagePropsOf } from "./stageProps";

const mostAwards = 4;

interface Props {
  session: Session;
  part: ScreenPart;
}

/** The award for the most bets won, if any was. */
function prophetOf({ talk }: Session): Award[] {
  const winners = (talk?.bets.value ?? []).filter(({ outcome }) => outcome === "won").map(({ seat }) => seat);
  const wonBy = (seat: string) => winners.filter((each) => each === seat).length;
  const [seat] = [...winners].sort((a, b) => wonBy(b) - wonBy(a));
  return seat ? [{ seat, title: t("screen.prophet"), reason: t("screen.prophet.why", { won: wonBy(seat) }) }] : [];
}

function Awards({ session, part }: Props) {
  const { setting } = castOf(session, true);
  const sight = session.feed.value.sight.value;
  const forPlay = useMemo(() => part.awards(sight, setting), [sight.steps, language.value]);
  const forBets = prophetOf(session);
  const awards = [...forPlay.slice(0, mostAwards - forBets.length), ...forBets];
  return (
    <ul class="plain-list tv-awards" aria-label={t("screen.awards")}>
      {awards.map(({ title, reason, seat }, index) => (
        <li key={title} class="tv-paper" style={{ "--index": index }}>
          <h2>{title}</h2>
          <p class="tv-laureate">
            <part.Emblem seat={seat} />
            <strong>{setting.seatName(seat)}</strong>
          </p>
          <p class="tv-small">{reason}</p>
        </li>
      ))}
    </ul>
  );
}

/** What the room can do next, or whom a rematch is waiting for. */
function whatNext(session: Session, next?: Session): string {
  if (!next || next.feed.value.view.over)
    return t(session.room.value.evening?.ended ? "screen.good_night" : "screen.again");
  const open = next.room.value.seats.filter(({ kind }) => kind === "open");
  const { seatName } = castOf(session).setting;
  const names = open.flatMap(({ reserved_for }) => (reserved_for ? seatName(reserved_for) : []));
  return names.length > 0
    ? t("screen.next_waits", { names: listOf(names) })
    : t("screen.seats_left", { count: open.length });
}

/** A finished game's verdict, awards and score; or the podium, once somebody has called for it. */
export function Results({ session, part, next }: Props & { next?: Session }) {
  const { evening } = session.room.value;
  const show = castOf(session);
  const standings = standingsOf(session);
  const ended = Boolean(evening?.ended);
  const had = useRef(ended);
  useEffect(() => {
    if (ended && !had.current) playSound("fanfare");
    had.current = ended;
  }, [ended]);
  return (
    <div class="tv-results">
      {ended ? (
        <>
          <h1 class="tv-title">{podiumTitle({ show, standings })}</h1>
          <Podium show={show} standings={standings} />
        </>
      ) : (
        <>
          <part.Verdict {...stagePropsOf(session, true)} />
          <Awards session={session} part={part} />
        </>
      )}
      {evening && (
        <div class="tv-paper tv-scores">
          <Scores show={show} standings={standings} games={evening.game} />
        </div>
      )}
      <p class="tv-strip" role="status">
        {whatNext(session, next)}
      </p>
    </div>
  );
}

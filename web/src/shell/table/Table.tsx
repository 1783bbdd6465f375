import { useEffect, useState } from "preact/hooks";
import { adviceAt } from "../coach/advice";
import { owedHints } from "../coach/goBack";
import { t } from "../i18n";
import { LadderTool } from "../ladder/AtTable";
import { wideScreen } from "../settings";
import { Log } from "../stage/Log";
import { Stage } from "../stage/Stage";
import { openRule, toldSteps } from "../stage/show";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Banners } from "./Banners";
import { Bar } from "./Bar";
import { Chat, useUnreadChat } from "./Chat";
import { Clock } from "./Clock";
import { EndScreen } from "./EndScreen";
import { HintConsent } from "./HintConsent";
import { Menu } from "./Menu";
import { noteText } from "./notes";
import { Players } from "./Players";
import { flightOf } from "./pacing";
import type { Session } from "./session";

type Sheet = "menu" | "log" | "chat" | "talk" | "hints" | "end";

const nothing: readonly string[] = [];

/** A game in play: the board in its frame. */
export function Table({ session }: { session: Session }) {
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const show = session.show.value;
  const moment = session.moment.value;
  const room = session.room.value;
  const interactive = session.interactive.value;
  const sending = Boolean(session.waiting.value) || session.warnings.checking.value;
  const thinking = session.hint.thinking.value;
  const advice = adviceAt(session);
  const { over } = moment.view;
  const { party, talk } = session;
  const throwing = session.feeds.some(({ seat }) => seat === moment.pause?.thrower);
  const wide = wideScreen.value;
  const chatty =
    room.seats.filter(({ kind }) => kind === "human").length > session.feeds.filter((feed) => feed.seat).length;
  const unread = useUnreadChat(session, wide || sheet === "chat", () => setSheet("chat"));
  const close = () => setSheet(null);
  useEffect(() => {
    if (over) setSheet("end");
  }, [over, room.evening?.ended]);
  useEffect(() => {
    if (interactive && owedHints.delete(room.id) && room.hints_allowed) void session.askHint();
  }, [interactive, room.id]);

  // At a party the others are waiting, and a target has only seconds.
  useEffect(() => {
    if (interactive && room.party && sheet === "talk") close();
  }, [interactive]);
  const flight = flightOf(session);
  const attacked = interactive && Boolean(flight?.until);
  useEffect(() => {
    if (!attacked) return;
    close();
    openRule.value = null;
  }, [attacked]);
  // A bot's move is stored before it is shown, and Undo would tell how long it had thought.
  const committed = room.party?.in_step && session.playback.current.value;

  function hint() {
    if (room.hints_allowed) void session.askHint();
    else setSheet("hints");
  }

  const notes = (room.notes ?? []).map((note) => ({
    n: note.n,
    moves: Math.min(note.moves, session.feed.value.view.moves),
    text: noteText(show, note),
  }));
  const log = (
    <Log
      show={show}
      steps={toldSteps(moment)}
      since={session.missed.value?.from}
      fetchSteps={session.fetchSteps}
      notes={[...notes, ...(talk?.notes.value ?? [])]}
    />
  );
  const tools = (
    <>
      {over && (
        <Button icon="flag" onClick={() => setSheet("end")}>
          {t("end.result")}
        </Button>
      )}
      {!over && show.setting.seat && (
        <>
          <Button icon="undo" off={!session.undoer || sending || Boolean(committed)} onClick={() => session.undo()}>
            {t("table.undo")}
          </Button>
          <Button icon="hint" off={!interactive || sending || thinking} onClick={hint}>
            {t(thinking ? "hint.thinking" : "hint.title")}
          </Button>
        </>
      )}
      <LadderTool session={session} />
      {!wide && (
        <Button icon="log" onClick={() => setSheet("log")}>
          {t("table.log")}
        </Button>
      )}
      {!wide && chatty && (
        <Button icon="chat" onClick={() => setSheet("chat")}>
          {t("chat.title")}
          {unread > 0 && <span class="badge strong">{unread}</span>}
        </Button>
      )}
      {talk?.speaker.value && (
        <Button icon="people" onClick={() => setSheet("talk")}>
          {talk.title}
        </Button>
      )}
      <Button icon="menu" onClick={() => setSheet("menu")}>
        {t("table.menu")}
      </Button>
    </>
  );
  const side = (
    <>
      {advice?.panel}
      <div class="side-part">
        <Players session={session} />
      </div>
      {log}
      {chatty && <Chat session={session} />}
    </>
  );
  return (
    <>
      <Stage
        show={show}
        moment={moment}
        controls={{
          interactive,
          place: session.feed.value.place,
          hint: advice?.moves ?? nothing,
          pointed: advice?.marks ?? nothing,
          warns: session.warnings.on.value,
          play: session.play,
          why: session.why,
          flight,
          askForTime: party && (() => party.askForTime(session)),
          throwDice: party && throwing ? () => party.throwDice(session) : undefined,
          bigScreen: room.big_screen,
          talk: talk?.board,
        }}
        bar={
          advice && !wide && !session.next.value ? (
            <>
              {advice.panel}
              <Clock feed={session.feed.value} />
            </>
          ) : (
            <Bar session={session} />
          )
        }
        led={advice && session.led.value}
        onTouch={advice && interactive ? () => (session.led.value = false) : undefined}
        objects={session.objects}
        sending={sending}
        noticeInBar={!advice}
        banners={<Banners session={session} />}
        tools={tools}
        side={side}
      />
      {sheet === "menu" && <Menu session={session} onClose={close} />}
      {sheet === "talk" && talk?.speaker.value && <talk.components.TalkSheet talk={talk} onClose={close} />}
      {sheet === "hints" && <HintConsent session={session} onClose={close} />}
      {sheet === "end" && <EndScreen session={session} onClose={close} />}
      {sheet === "log" && (
        <Dialog title={t("table.log")} onClose={close}>
          <Players session={session} />
          {log}
        </Dialog>
      )}
      {sheet === "chat" && (
        <Dialog title={t("chat.title")} onClose={close}>
          <Chat session={session} />
        </Dialog>
      )}
    </>
  );
}

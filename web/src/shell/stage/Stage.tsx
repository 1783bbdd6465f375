import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import { fileNamed } from "../files";
import type { BoardProps, Phrase } from "../game";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { ManualDialog } from "../manual/ManualDialog";
import { hrefOf } from "../router";
import { wideScreen } from "../settings";
import { useSounds } from "../sound/useSounds";
import { spendClick } from "../ui/doubleClicks";
import { announce, confirm, withdrawQuestion } from "../ui/feedback";
import { type Moment, notice, openRule, present, type Show, say, textsOf, toldSteps } from "./show";
import { Toast } from "./Toast";
import "./stage.css";

type Controls = Pick<BoardProps, "interactive" | "place" | "hint" | "pointed" | "play" | "why" | "warns"> &
  Pick<BoardProps, "throwDice" | "flight" | "askForTime" | "bigScreen" | "talk">;

const none: readonly string[] = [];
const onlooker: Controls = {
  interactive: false,
  place: null,
  hint: none,
  pointed: none,
  play: async () => false,
  why: async () => null,
};

const openManual = (rule: string) => {
  openRule.value = rule;
};

const presses = ({ key }: KeyboardEvent) => key === "Enter" || key === " ";

/** Keeps the keys that press things from the board. */
function holdBack(event: KeyboardEvent) {
  if (!presses(event)) return;
  if (event.target instanceof Element && event.target.matches("[data-stops]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** After a skip, a screen reader hears only the last of what was passed over. */
const mostLinesRead = 10;

function useNarration(show: Show, moment: Moment) {
  const history = toldSteps(moment);
  const latest = history.at(-1)?.n ?? 0;
  const told = useRef(latest);
  // At once: a moment later the screen may be someone else's.
  useLayoutEffect(() => {
    const lines = history.filter(({ n }) => n > told.current).flatMap((step) => textsOf(show, step));
    for (const line of lines.slice(-mostLinesRead)) announce(line);
    told.current = latest;
  }, [latest]);
}

interface Props {
  show: Show;
  moment: Moment;
  controls?: Partial<Controls>;
  /** What to do now, above the board. */
  bar: ComponentChildren;
  /** Buttons: beside the bar on a wide screen, under the board on a narrow one. */
  tools: ComponentChildren;
  /** Beside the board, on a wide screen only. */
  side?: ComponentChildren;
  /** Between the bar and the board. */
  banners?: ComponentChildren;
  /** Under the board. */
  foot?: ComponentChildren;
  /** A move is on its way, so the board takes no input. */
  sending?: boolean;
  /** On a narrow screen a refusal takes the prompt's place, and so covers nothing of the board. */
  noticeInBar?: boolean;
  /** The coach has the buttons that make a move, so the board shows none of its own until it is touched. */
  led?: boolean;
  onTouch?(): void;
  /** When this changes, the board starts afresh. */
  boardKey?: number;
  /** Resolves to true if the player is asked about a move in another way than by the board's question. */
  objects?(move: string): Promise<boolean>;
}

/** The frame round a board, which fills the window. */
export function Stage(props: Props) {
  const { show, moment, controls, bar, tools, side, banners, foot, sending, noticeInBar, led, onTouch, objects } =
    props;
  const { game, client, setting } = show;
  const title = coverOf(game)?.title[language.value];
  const sayPhrase = useCallback((phrase: Phrase) => say(show, phrase), [show]);
  useNarration(show, moment);
  useSounds(show, moment);
  useLayoutEffect(() => present(show), [show]);
  // The board's question is about the position that it was asked in.
  const position = `${setting.seat} ${moment.view.moves}`;
  useLayoutEffect(() => () => withdrawQuestion(position), [position]);
  useLayoutEffect(
    () => () => {
      notice.value = null;
      openRule.value = null;
    },
    [],
  );
  const board = { ...onlooker, ...controls };
  const play = useCallback(
    (...moves: string[]) => {
      spendClick();
      return board.play(...moves);
    },
    [board.play],
  );
  async function ask(question: string, action: string, move?: string) {
    if (move && objects && (await objects(move))) return false;
    return confirm(question, action, position);
  }
  function pressKey(event: KeyboardEvent) {
    if (sending) holdBack(event);
    else if (presses(event)) onTouch?.();
  }
  const message = notice.value;
  const toast = message && <Toast key={message.text} {...message} />;
  const inBar = noticeInBar && message && message.kind !== "news" && !wideScreen.value;
  const resting = moment.view.over ? "over" : board.interactive ? "turn" : "waiting";
  return (
    <main
      class="stage"
      tabIndex={-1}
      data-moves={moment.view.moves}
      data-seat={setting.seat ?? ""}
      data-status={sending ? "sending" : moment.step || moment.pause ? "playback" : resting}
    >
      <h1 class="visually-hidden">{title}</h1>
      <div class={inBar ? "stage-bar with-notice" : "stage-bar"}>
        <a class="stage-home" href={hrefOf("/")} aria-label={t("ui.home")} title={t("ui.home")}>
          <img src={fileNamed("icon")} alt="" width="28" height="28" />
        </a>
        {inBar && toast}
        {bar}
      </div>
      <div class="stage-banners">{banners}</div>
      <div class="stage-table">
        <div
          class="stage-board"
          aria-busy={sending || undefined}
          data-led={led || undefined}
          onClickCapture={onTouch}
          onKeyDownCapture={pressKey}
        >
          <client.Board
            key={props.boardKey}
            {...setting}
            {...moment}
            {...board}
            play={play}
            say={sayPhrase}
            confirm={ask}
            announce={announce}
            openManual={openManual}
          />
        </div>
        {!inBar && toast}
      </div>
      <div class="stage-foot">{foot}</div>
      <div class="stage-tools">{tools}</div>
      {wideScreen.value && <div class="stage-side">{side}</div>}
      {openRule.value !== null && (
        <ManualDialog
          game={game}
          edition={setting.edition}
          layout={setting.layout}
          rule={openRule.value}
          onJump={(rule) => (openRule.value = rule)}
        />
      )}
    </main>
  );
}

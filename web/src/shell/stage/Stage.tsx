import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useRef } from "preact/hooks";
import type { BoardProps, Phrase } from "../game";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { ManualDialog } from "../manual/ManualDialog";
import { wideScreen } from "../settings";
import { announce, confirm } from "../ui/feedback";
import { type Moment, notice, openRule, type Show, say, textsOf } from "./show";
import { Toast } from "./Toast";
import "./stage.css";

type Controls = Pick<BoardProps, "interactive" | "place" | "hint" | "pointed" | "play" | "why">;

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

/** After a skip, a screen reader hears only the last of what was passed over. */
const mostLinesRead = 10;

function useNarration(show: Show, { history }: Moment) {
  const told = useRef(history.length);
  useEffect(() => {
    const lines = history.slice(told.current).flatMap((step) => textsOf(show, step));
    for (const line of lines.slice(-mostLinesRead)) announce(line);
    told.current = history.length;
  }, [history.length]);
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
}

/** The frame round a board, which fills the window. */
export function Stage({ show, moment, controls, bar, tools, side, banners, foot }: Props) {
  const { game, client, setting } = show;
  const title = coverOf(game)?.title[language.value];
  const sayPhrase = useCallback((phrase: Phrase) => say(show, phrase), [show]);
  useNarration(show, moment);
  useEffect(
    () => () => {
      notice.value = null;
      openRule.value = null;
    },
    [],
  );
  const board = { ...onlooker, ...controls };
  return (
    <main
      class="stage"
      data-moves={moment.view.moves}
      data-seat={setting.seat ?? ""}
      data-status={moment.step ? "playback" : moment.view.over ? "over" : board.interactive ? "turn" : "waiting"}
    >
      <h1 class="visually-hidden">{title}</h1>
      <div class="stage-bar">
        <a class="stage-home" href="/" aria-label={t("ui.home")} title={t("ui.home")}>
          <img src="/icon.svg" alt="" width="28" height="28" />
        </a>
        {bar}
      </div>
      <div class="stage-banners">{banners}</div>
      <div class="stage-table">
        <div class="stage-board">
          <client.Board
            {...setting}
            {...moment}
            {...board}
            say={sayPhrase}
            confirm={confirm}
            announce={announce}
            openManual={openManual}
          />
        </div>
        <Toast />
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

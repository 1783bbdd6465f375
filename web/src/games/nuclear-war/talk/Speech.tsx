import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../shell/i18n";
import type { Line, Talk } from "../../../shell/talk";
import { isStamp } from "../../../shell/talk/part";
import { BotName } from "../../../shell/talk/SeatName";
import { StampIcon } from "../../../shell/talk/Stamps";
import { Emblem } from "../art/Emblem";

/** The board has room for one line: the latest, but what people say goes before a bot's asides. */
function lineOnShow(talk: Talk): Line | undefined {
  const lines = talk.lines.value;
  return lines.findLast(({ kind }) => kind !== "aside") ?? lines.at(-1);
}

/** Slides a bubble under its speaker's plate, short of the world's one button, with a tail if it gets there. */
function place(bubble: HTMLElement, seat: string) {
  const rivals = bubble.parentElement?.getBoundingClientRect();
  const board = bubble.closest(".nw-board");
  const button = board?.querySelector(".nw-open-results")?.getBoundingClientRect();
  if (!rivals || !button) return;
  const plate = board?.querySelector(`.nw-rival[data-seat=${seat}]`)?.getBoundingClientRect();
  const room = button.left - rivals.left;
  bubble.style.maxWidth = `min(${room}px, 34em)`;
  const width = bubble.offsetWidth;
  const middle = plate ? plate.left + plate.width / 2 - rivals.left : 0;
  const left = Math.max(0, Math.min(middle - width / 2, room - width));
  const tail = Math.min(middle - left, width - 12);
  bubble.style.left = `${left}px`;
  bubble.style.setProperty("--tail", `${tail}px`);
  const reaches = plate && plate.bottom > rivals.bottom - 4 && rivals.left + left + tail > plate.left;
  bubble.toggleAttribute("data-tail", Boolean(reaches));
}

/** It hangs under the rivals, over the world's title, and takes no taps. A screen reader is told by other means. */
export function Speech({ talk }: { talk: Talk }) {
  const line = lineOnShow(talk);
  const bubble = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (bubble.current && line) place(bubble.current, line.kind === "headline" ? "none" : line.seat);
  });
  if (!line) return null;
  const { key, kind, seat, target, speaker, bot, text } = line;
  return (
    <p key={key} ref={bubble} class="nw-speech" data-stamp={kind} aria-hidden="true">
      {kind !== "headline" && <Emblem seat={seat} />}
      <span>
        <b>
          {bot ? (
            <BotName name={speaker} />
          ) : (
            <bdi>{kind === "headline" ? t("talk.editor", { name: speaker }) : speaker}</bdi>
          )}
          {isStamp(kind) && <StampIcon kind={kind} />}
          {target && <> → {talk.nameOf(target)}</>}
        </b>
        <span>{text}</span>
      </span>
    </p>
  );
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../ui/feedback";
import "./coach.css";

interface Props {
  title: string;
  /** What it is showing, for its colour. */
  kind: string;
  /** The words are read out whenever this changes, unless it is empty. */
  topic: string;
  /** It holds the answer to what the player has just pressed, so the keyboard comes here. */
  takesFocus?: boolean;
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** The coach's words and buttons. It stands beside the board or above it, and never over it. */
export function Panel({ title, kind, topic, takesFocus, actions, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const paragraphs = [...(words.current?.querySelectorAll("p") ?? [])];
    if (topic) announce(paragraphs.map(({ textContent }) => textContent).join("\n"));
    words.current?.scrollTo(0, 0);
    if (takesFocus || document.activeElement === document.body) panel.current?.focus({ preventScroll: true });
  }, [topic]);
  return (
    <section ref={panel} class="coach-panel" tabIndex={-1} aria-label={title} data-kind={kind}>
      <div ref={words} class="coach-words">
        {children}
      </div>
      <div class="coach-actions">{actions}</div>
    </section>
  );
}

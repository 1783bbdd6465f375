import type { ComponentChildren, VNode } from "preact";
import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Step } from "../game";
import { language, t } from "../i18n";
import { linesOf, type Show, seatColour } from "./show";

/** A list that keeps its end in view, unless the reader has scrolled up. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  const box = useRef<HTMLElement>(null);
  const atEnd = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => atEnd.current && box.current?.scrollTo(0, box.current.scrollHeight));
    return () => cancelAnimationFrame(frame);
  });
  return (
    <section
      ref={box}
      class="scroller"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        // Our own scrolling is reported a frame late, when more lines may have come: only going up lets go of the end.
        if (scrollHeight - scrollTop - clientHeight < 80) atEnd.current = true;
        else if (scrollTop < lastTop.current) atEnd.current = false;
        lastTop.current = scrollTop;
      }}
    >
      {children}
    </section>
  );
}

function entry(show: Show, step: Step): VNode {
  const borderColor = step.by === "chance" ? undefined : seatColour(show, step.by);
  return (
    <Fragment key={step.n}>
      {linesOf(show, step).map((line, index) =>
        typeof line === "string" ? (
          <li key={index} style={{ borderColor }}>
            {line}
          </li>
        ) : (
          <li key={index} class="log-heading">
            {line.heading}
          </li>
        ),
      )}
    </Fragment>
  );
}

/** What has happened, in plain words. `since` marks where a returning player left off. */
export function Log({ show, steps, since }: { show: Show; steps: readonly Step[]; since?: number }) {
  // Each step is put into words once, so a move costs the same however long the game is.
  const entries = useMemo(() => new WeakMap<Step, VNode>(), [show, language.value]);
  const items = steps.map((step) => {
    const known = entries.get(step) ?? entry(show, step);
    entries.set(step, known);
    return known;
  });
  if (since !== undefined && since < steps.length) {
    items.splice(
      since,
      0,
      <li key="since" class="log-heading log-since">
        {t("table.since_you_left")}
      </li>,
    );
  }
  return (
    <Scroller label={t("table.log")}>
      {steps.length === 0 && <p class="soft">{t("table.log_empty")}</p>}
      <ol class="plain-list log">{items}</ol>
    </Scroller>
  );
}

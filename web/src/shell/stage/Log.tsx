import type { ComponentChildren, VNode } from "preact";
import { Fragment } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Step } from "../game";
import { language, t } from "../i18n";
import type { FetchSteps } from "../table/history";
import { movesBefore } from "../table/sight";
import { Button } from "../ui/Button";
import { Pending } from "../ui/Failure";
import { useLoaded } from "../ui/hooks";
import { linesOf, type Show, seatColour } from "./show";

interface ScrollerProps {
  label: string;
  children: ComponentChildren;
  /** When this changes, reading starts again: at the end, or with `fromTop` at the top. */
  page?: number;
  fromTop?: boolean;
}

/** A list that keeps its end in view, unless the reader has scrolled up. */
export function Scroller({ label, children, page, fromTop }: ScrollerProps) {
  const box = useRef<HTMLElement>(null);
  const atEnd = useRef(true);
  const lastTop = useRef(0);
  const lastPage = useRef(page);
  useLayoutEffect(() => {
    if (lastPage.current !== page) {
      lastPage.current = page;
      atEnd.current = !fromTop;
      lastTop.current = 0;
      box.current?.scrollTo(0, 0);
      // The button that turned the page may be gone.
      if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
    }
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
  const lines = linesOf(show, step);
  return (
    <Fragment key={step.n}>
      {lines.map((line, index) =>
        typeof line === "string" ? (
          <li key={index} style={{ borderColor }}>
            {line}
            {step.bot && index === lines.findIndex((each) => typeof each === "string") && (
              <small class="badge log-bot">{t("seat.bot")}</small>
            )}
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

/** How many older steps are shown at a time. */
const pageSteps = 500;

/** Something that happened at the table when there were so many moves. */
interface Note {
  n: number | string;
  moves: number;
  text: string;
}

function Entries({ show, steps, since, notes = [] }: Pick<Props, "show" | "steps" | "since" | "notes">) {
  // Each step is put into words once, so a move costs the same however long the game is.
  const entries = useMemo(() => new WeakMap<Step, VNode>(), [show, language.value]);
  const start = movesBefore(steps);
  const between: Record<number, VNode[]> = {};
  const add = (moves: number, line: VNode) => (between[moves] = [...(between[moves] ?? []), line]);
  if (since !== undefined && since < start + steps.length) {
    add(
      since,
      <li key="since" class="log-heading log-since">
        {t("table.since_you_left")}
      </li>,
    );
  }
  for (const { n, moves, text } of notes) {
    add(
      moves,
      <li key={`note ${n}`} class="log-note">
        {text}
      </li>,
    );
  }
  const items = [...(between[start] ?? [])];
  for (const step of steps) {
    const known = entries.get(step) ?? entry(show, step);
    entries.set(step, known);
    items.push(known, ...(between[step.n] ?? []));
  }
  return <ol class="plain-list log">{items}</ol>;
}

interface Props {
  show: Show;
  /** The latest steps. */
  steps: readonly Step[];
  /** Where a returning player left off. */
  since?: number;
  /** Fetches the steps before those. */
  fetchSteps?: FetchSteps;
  notes?: readonly Note[];
}

/** What has happened, in plain words. A long game's older steps take the place of the latest, a page at a time. */
export function Log({ show, steps, since, fetchSteps, notes }: Props) {
  const held = movesBefore(steps);
  const [turned, setTurned] = useState<{ show: Show; to: number; forward: boolean }>();
  // A page is one viewer's, and lies before the latest steps.
  const page = turned?.show === show && turned.to <= held ? turned : undefined;
  const from = page ? Math.max(0, page.to - pageSteps) : held;
  const older = useLoaded(async () => page && fetchSteps?.(from, page.to), [page]);
  const shown = page ? older.value : steps;
  const later = page && page.to < held ? Math.min(held, page.to + pageSteps) : Number.POSITIVE_INFINITY;
  const turnTo = (to: number, forward: boolean) => () => setTurned({ show, to, forward });
  return (
    <Scroller label={t("table.log")} page={shown && (page?.to ?? -1)} fromTop={page?.forward}>
      {shown && from > 0 && fetchSteps && (
        <Button look="quiet" icon="back" onClick={turnTo(from, false)}>
          {t("table.log_earlier")}
        </Button>
      )}
      {steps.length === 0 && <p class="soft">{t("table.log_empty")}</p>}
      {shown ? <Entries show={show} steps={shown} since={since} notes={notes} /> : <Pending of={older} />}
      {page && (
        <Button look="quiet" icon="next" onClick={turnTo(later, true)}>
          {t("table.log_later")}
        </Button>
      )}
    </Scroller>
  );
}

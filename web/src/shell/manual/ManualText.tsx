import { useLayoutEffect, useRef } from "preact/hooks";
import type { Manual } from "../game";
import { coverOf } from "../games";
import { language, t } from "../i18n";
import { hrefOf } from "../router";
import { sectionFor } from "./load";
import { Source } from "./Source";
import "./manual.css";

interface Props {
  game: string;
  manual: Manual;
  edition: unknown;
  layout: unknown;
  /** The rule to open at. */
  rule: string;
  /** Set in a dialog, whose address must not change. */
  onJump?(rule: string): void;
}

/** A game's manual, with its contents and the notice that this is unofficial. */
export function ManualText({ game, manual, edition, layout, rule, onJump }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const current = sectionFor(manual, rule);
  useLayoutEffect(() => {
    if (!current) return;
    // A dialog opens after its contents are laid out.
    const frame = requestAnimationFrame(() => {
      const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
      // A rule such as C6.4 may have a paragraph of its own.
      const place = (rule !== current && find(`[id="${CSS.escape(rule)}"]`)) || find(`[id="${current}"] h2`);
      place?.focus({ preventScroll: true });
      place?.scrollIntoView();
    });
    return () => cancelAnimationFrame(frame);
  }, [current, rule]);
  const number = (id: string) => /\d/.test(id) && <span class="rule-number">{id}</span>;
  return (
    <div class="manual" ref={root}>
      <nav aria-label={t("manual.contents")}>
        <ol class="plain-list">
          {manual.sections.map(({ id, title }) => (
            <li key={id}>
              <a
                href={hrefOf(`/manual/${game}#${id}`)}
                onClick={(event) => {
                  if (!onJump) return;
                  event.preventDefault();
                  onJump(id);
                }}
              >
                {number(id)}
                {t(title)}
              </a>
            </li>
          ))}
        </ol>
      </nav>
      <div class="manual-text">
        <div class="note stack">
          <p>
            <Source kind="published" /> {t("manual.published")}
          </p>
          <p>
            <Source kind="reconstructed" /> {t("manual.reconstructed")}
          </p>
        </div>
        {manual.sections.map(({ id, title, Body }) => (
          <section key={id} id={id}>
            <h2 tabIndex={-1}>
              {number(id)}
              {t(title)}
            </h2>
            <Body edition={edition} layout={layout} />
          </section>
        ))}
        <p class="note">
          {coverOf(game)?.credit[language.value]} {t("home.unofficial")}
        </p>
      </div>
    </div>
  );
}

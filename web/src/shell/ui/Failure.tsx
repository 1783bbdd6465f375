import type { ComponentChildren } from "preact";
import { Problem } from "../../api/client";

import { t } from "../i18n";
import { sentence, translate } from "../phrases";
import { Button, LinkButton } from "./Button";
import type { Loaded } from "./hooks";
import { Page } from "./Page";

/** Says what went wrong, in the reader's language. */
export function explain(error: unknown): string {
  if (!(error instanceof Problem)) return t("ui.unreachable");
  return sentence(error.why ? translate(error.why) : error.message);
}

export function Failure({ error }: { error: unknown }) {
  if (!error) return null;
  const faults = error instanceof Problem ? error.faults : [];
  return (
    <div class="failure" role="alert">
      <p>{explain(error)}</p>
      {faults.length > 0 && (
        <ul>
          {faults.map((fault, index) => (
            <li key={index}>
              {fault.line ? `${t("ui.line", { line: fault.line })} ` : ""}
              {fault.path && <code>{fault.path} </code>}
              {translate(fault)}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function Waiting() {
  return (
    <p class="waiting" role="status">
      {t("ui.loading")}
    </p>
  );
}

/** A part of a page that is not there yet, or could not be fetched. */
export function Pending({ of }: { of: Loaded<unknown> }) {
  if (!of.error) return <Waiting />;
  return (
    <div class="stack">
      <Failure error={of.error} />
      <div class="row">
        <Button icon="again" onClick={of.retry}>
          {t("ui.retry")}
        </Button>
      </div>
    </div>
  );
}

/** A whole page that is not there yet, or could not be fetched. */
export function PendingPage({ of }: { of: { error?: unknown } }) {
  if (!of.error) return <Waiting />;
  return (
    <DeadEnd title={t("ui.failed")}>
      <Failure error={of.error} />
      {/* A browser remembers a script that failed to load until the page is loaded again. */}
      <Button icon="again" onClick={() => location.reload()}>
        {t("ui.retry")}
      </Button>
    </DeadEnd>
  );
}

export function DeadEnd({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <Page size="narrow">
      <div class="dead-end">
        <h1>{title}</h1>
        {children}
        <LinkButton href="/" look="primary" icon="home">
          {t("ui.home")}
        </LinkButton>
      </div>
    </Page>
  );
}

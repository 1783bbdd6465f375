import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { fileNamed } from "../files";
import { language, languages, t } from "../i18n";
import { hrefOf } from "../router";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { Settings } from "./Settings";

interface Props {
  /** A narrow page is one column to read; a full one leaves all its room to what is in it. */
  size?: "narrow" | "wide" | "full";
  children: ComponentChildren;
}

/** The header and margins of every page that is not a board. */
export function Page({ size = "wide", children }: Props) {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <div class={`page page-${size}`}>
      <header class="page-head">
        <a class="brand" href={hrefOf("/")}>
          <img src={fileNamed("icon")} alt="" width="30" height="30" />
          <span lang="en">Sandtable</span>
        </a>
        <Button icon="settings" look="quiet" onClick={() => setSettingsOpen(true)}>
          <span class="visually-hidden">{t("settings.title")} </span>
          {languages[language.value]}
        </Button>
      </header>
      <main class="page-body">{children}</main>
      {settingsOpen && (
        <Dialog title={t("settings.title")} onClose={() => setSettingsOpen(false)}>
          <Settings />
        </Dialog>
      )}
    </div>
  );
}

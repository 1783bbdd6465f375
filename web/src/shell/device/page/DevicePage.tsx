import { useState } from "preact/hooks";
import { isOneFile } from "../../../api/engine";
import { addCatalogue, t } from "../../i18n";
import { address } from "../../router";
import { Button } from "../../ui/Button";
import { Failure, PendingPage } from "../../ui/Failure";
import { FileButton } from "../../ui/FileButton";
import { useAction, useLoaded, useTitle } from "../../ui/hooks";
import { Page } from "../../ui/Page";
import { atRisk, installer, offline } from "../offline";
import { restoreBackup, saveBackup } from "./backup";

const catalogue = import.meta.glob("./locales/*.json");

type Restored = Awaited<ReturnType<typeof restoreBackup>>;

function Outcome({ restored }: { restored: Restored }) {
  const { added, present: _, ...others } = restored;
  return (
    <div class="note" role="status">
      <p>{t("backup.restored", { count: added })}</p>
      {Object.entries(others).map(
        ([what, number]) => number > 0 && <p key={what}>{t(`backup.${what}_count`, { number })}</p>,
      )}
    </div>
  );
}

function Games({ persisted }: { persisted: boolean }) {
  const { busy, error, run } = useAction();
  const [restored, setRestored] = useState<Restored>();
  const [saved, setSaved] = useState<string>();
  function act(action: () => Promise<unknown>) {
    setSaved(undefined);
    setRestored(undefined);
    return run(action);
  }
  return (
    <section class="stack" aria-busy={busy}>
      <h2>{t("home.your_games")}</h2>
      {atRisk() ? (
        <p class="failure">{t("device.unsaved_text")}</p>
      ) : (
        <p>{t(persisted ? "device.persisted" : "device.not_persisted")}</p>
      )}
      <div class="row">
        <Button icon="download" look="primary" off={busy} onClick={() => act(async () => setSaved(await saveBackup()))}>
          {t("device.to_file")}
        </Button>
        <FileButton
          label={t("backup.restore")}
          onFile={(file) => act(async () => setRestored(await restoreBackup(file)))}
        />
      </div>
      <Failure error={error} />
      {saved && (
        <p class="note" role="status">
          {t("backup.saved", { name: saved })}
        </p>
      )}
      {restored && <Outcome restored={restored} />}
    </section>
  );
}

function Offline() {
  const offer = installer.value;
  const installed = matchMedia("(display-mode: standalone)").matches;
  function install() {
    installer.value = null;
    void offer?.prompt();
  }
  return (
    <section class="stack">
      <h2>{t("device.offline")}</h2>
      <p role="status">{t(isOneFile ? "device.offline.file" : `device.offline.${offline.value}`)}</p>
      {offer ? (
        <div class="row">
          <Button icon="phone" onClick={install}>
            {t("device.install")}
          </Button>
        </div>
      ) : (
        !isOneFile && !installed && <p>{t("device.install_by_hand")}</p>
      )}
    </section>
  );
}

function ServerPart() {
  return (
    <section class="stack">
      <h2>{t("device.server")}</h2>
      <p>
        {t("device.server_text")}{" "}
        <a href="https://github.com/sandtable-games/sandtable#readme" target="_blank" rel="noopener">
          {t("device.get_program")}
        </a>
      </p>
      <p>{t("device.carry")}</p>
      <p>{t("device.dice")}</p>
    </section>
  );
}

/** What is kept on this device, and what cannot be done without a server. */
export default function DevicePage() {
  const loaded = useLoaded(
    () => Promise.all([navigator.storage?.persisted?.().catch(() => false), addCatalogue(catalogue)]),
    [],
  );
  useTitle(t("device.title"));
  if (!loaded.value) return <PendingPage of={loaded} />;
  const serverFirst = address.value.searchParams.has("server");
  return (
    <Page size="narrow">
      <div class="stack">
        <h1>{t("device.title")}</h1>
        <p class="soft">{t("device.intro")}</p>
        {serverFirst && <ServerPart />}
        <Games persisted={Boolean(loaded.value[0])} />
        <Offline />
        {!serverFirst && <ServerPart />}
      </div>
    </Page>
  );
}

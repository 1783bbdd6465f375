import { useEffect, useState } from "preact/hooks";
import { loading } from "../../api/engine";
import { t } from "../i18n";
import { address } from "../router";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { atRisk } from "./offline";
import "./notices.css";

function Progress() {
  if (loading.value === null) return null;
  return (
    <label class="engine-progress">
      {t("engine.loading")}
      <progress value={loading.value} />
    </label>
  );
}

/** Says once that nothing is being stored, and again if that ends and comes back. */
function Unsaved() {
  const risky = atRisk();
  const [told, setTold] = useState(false);
  const onPage = address.value.pathname === "/device";
  useEffect(() => {
    if (!risky || onPage) setTold(risky);
  }, [risky, onPage]);
  if (!risky || told || onPage) return null;
  return (
    <Dialog title={t("device.unsaved")} onClose={() => setTold(true)}>
      <p>{t("device.unsaved_text")}</p>
      <div class="row actions">
        <LinkButton href="/device">{t("device.to_file")}</LinkButton>
        <Button look="primary" onClick={() => setTold(true)}>
          {t("device.play_on")}
        </Button>
      </div>
    </Dialog>
  );
}

export function Notices() {
  return (
    <>
      <Progress />
      <Unsaved />
    </>
  );
}

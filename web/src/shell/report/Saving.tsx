import { useMemo } from "preact/hooks";
import { t } from "../i18n";
import { download } from "../review/record";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import type { Edits } from "./edits";
import type { Report } from "./load";
import { copyOf, pageOf } from "./page";
import { picturesOf } from "./picture";

/** Offers both saved forms, and shows the picture itself for the browsers that download nothing. */
export function Saving({ report, edits, onClose }: { report: Report; edits: Edits; onClose(): void }) {
  const copy = useMemo(() => copyOf(report, edits), [report]);
  const pictures = useLoaded(async () => {
    // Drawing holds the page up, so the dialog appears first.
    await new Promise((resolve) => setTimeout(resolve, 50));
    return picturesOf(copy);
  }, [copy]);
  const name = `${report.game}-report-${report.key.slice(0, 6)}`;
  const drawn = pictures.value ?? [];
  const several = drawn.length > 1;
  return (
    <Dialog title={t("report.save")} onClose={onClose}>
      <div class="report-forms">
        {drawn.map(({ file }, index) => (
          <Button
            key={index}
            icon="download"
            look="primary"
            onClick={() => download(`${name}${several ? `-${index + 1}` : ""}.jpg`, file)}
          >
            {several ? t("report.save_part", { number: index + 1 }) : t("report.save_picture")}
          </Button>
        ))}
        {!pictures.value && (
          <Button icon="again" look="primary" off={!pictures.error} onClick={pictures.retry}>
            {t(pictures.error ? "ui.retry" : "report.drawing")}
          </Button>
        )}
        <Button icon="download" onClick={() => download(`${name}.html`, pageOf(copy))}>
          {t("report.save_page")}
        </Button>
      </div>
      {pictures.error ? (
        <p class="failure" role="alert">
          {t("report.no_picture")}
        </p>
      ) : (
        <p class="soft">{t("report.long_press")}</p>
      )}
      {drawn.map(({ url, width, height }, index) => (
        <img key={index} class="report-picture" src={url} width={width} height={height} alt={copy.title || name} />
      ))}
    </Dialog>
  );
}

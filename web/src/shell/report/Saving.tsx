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
  const pictures = useLoaded(async () => {
    // The dialog appears first: drawing holds the page up, and a copy cannot be rendered while the page is.
    await new Promise((resolve) => setTimeout(resolve, 50));
    return picturesOf(copyOf(report, edits));
  }, [report]);
  const name = `${report.game}-report-${report.key.slice(0, 6)}`;
  const drawn = pictures.value ?? [];
  const several = drawn.length > 1;
  const label = (index: number) => (several ? t("report.save_part", { number: index + 1 }) : t("report.save_picture"));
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
            {label(index)}
          </Button>
        ))}
        {!pictures.value && (
          <Button icon="again" look="primary" off={!pictures.error} onClick={pictures.retry}>
            {t(pictures.error ? "ui.retry" : "report.drawing")}
          </Button>
        )}
        <Button icon="download" onClick={() => download(`${name}.html`, pageOf(copyOf(report, edits)))}>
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
        <img key={index} class="report-picture" src={url} width={width} height={height} alt={t("report.title")} />
      ))}
    </Dialog>
  );
}
